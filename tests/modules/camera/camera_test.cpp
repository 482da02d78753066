#include "core/app/pacer.hpp"
#include "core/events/combat.hpp"
#include "core/events/lifecycle.hpp"
#include "tests/support/room.hpp"

#include <doctest/doctest.h>

#include <set>

namespace signalfire {
namespace {

using enum Button;

const std::vector<std::string> filmed{"camera", "player", "terrain"};

/// 160 x 60 tiles, with a floor half way down.
Level plain(int start_column) {
    Level level{.name = "plain", .tiles = TileGrid(160, 60), .start = Cell{start_column, 29}.box().feet()};
    for (int column = 0; column < 160; ++column) {
        level.tiles.set({column, 30}, Tile::solid);
    }
    return level;
}

TEST_CASE("the camera leads the player, and stays inside the map") {
    Room room(filmed, plain(2));
    CHECK(room.draw().view().x == 0);
    room.hold({right}).run(400);
    CHECK(room.draw().view().centre().x > room.player().box.right());
    room.hold({left}).run(100);
    CHECK(room.draw().view().centre().x < room.player().box.x);
    CHECK(room.hold({right}).run(1300).draw().view().right() == 160 * tile_size);
}

TEST_CASE("a running player's place on the screen is steady at each refresh rate") {
    for (const int rate : {30, 60, 75, 120, 144, 165, 240}) {
        Room room(filmed, plain(30), {.settings = {"player.motion.run_speed=133"}});
        room.hold({right}).run(60);
        Pacer pacer;
        std::set<float> places;
        for (int frame = 0; frame < rate; ++frame) {
            room.run(pacer.ticks_due(1.0 / rate)).draw(pacer.blend());
            const Quad quad = room.drawn("player_run_level").at(0);
            const auto& frames = shared_atlas()->sprite("player_run_level").frames;
            const auto cutout = std::ranges::find(frames, static_cast<int>(quad.corners[0].u),
                                                  [](const Cutout& each) { return each.source.x; });
            places.insert(quad.corners[0].x - static_cast<float>(cutout->offset.x));
        }
        CHECK_MESSAGE(places.size() == 1, rate);
    }
}

TEST_CASE("a jump on level ground leaves the view where it is") {
    Room room(filmed, plain(40));
    const Box view = room.draw().view();
    room.hold({jump});
    for (int tick = 0; tick < 60; ++tick) {
        REQUIRE(room.run(1).draw().view() == view);
    }
}

TEST_CASE("a blast shakes the view by 0.7 times as much each tick") {
    Room room(filmed, plain(40), {.settings = {"camera.shake_per_blast=32"}});
    const Point rest = room.draw().view().corner();
    room.publish(Blasted{{1, "test"}, "test", "bomb", Team::none, room.player().box.centre()});
    Fixed expected = 32;
    for (int tick = 0; tick < 14; ++tick) {
        CHECK(magnitude(length(Vec2::of(room.draw().view().corner() - rest)) - expected) < 1);
        expected *= Fixed::nearest(0.7);
        room.run(1);
    }
    CHECK(room.draw().view().corner() == rest);
}

TEST_CASE("the camera cuts on Respawn and on Reset") {
    Room room(filmed, plain(40));
    const Box opening = room.draw().view();
    room.hold({right}).run(300).hold({}).hit("player", 5).run_until<Respawn>();
    CHECK(room.draw({0}).view() == opening);
    room.hold({right}).run(200).hold({}).send(Reset{}).run(1);
    CHECK(room.draw({0}).view() == opening);
}

TEST_CASE("in a camera_lock the view settles on the lock") {
    Level level = plain(40);
    const Box arena{900, 200, 576, 288};
    level.objects.push_back({.kind = "camera_lock", .area = arena});
    Room room(filmed, level);
    CHECK(room.hold({right}).run(200).draw().view().centre() == arena.centre());
    CHECK(room.run(60).draw().view().centre() == arena.centre());
}

} // namespace
} // namespace signalfire
