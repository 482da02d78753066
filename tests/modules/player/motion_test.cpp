#include "core/events/combat.hpp"
#include "core/events/lifecycle.hpp"
#include "tests/support/room.hpp"

#include <doctest/doctest.h>

namespace signalfire {
namespace {

using enum Button;

constexpr auto hall = R"(
    ....................
    ....................
    ....................
    ....................
    ....................
    ..P.................
    ####################)";

int jump_height(Room& room, int held_ticks) {
    const int floor = room.player().box.bottom();
    int height = 0;
    room.hold({jump});
    for (int tick = 0; tick < 60; ++tick) {
        if (tick == held_ticks) {
            room.hold({});
        }
        height = std::max(height, floor - room.run(1).player().box.bottom());
    }
    return height;
}

TEST_CASE("the player runs at 120 px/s, and the sides of the map are walls") {
    Room room({"player", "terrain"}, hall);
    const int from = room.hold({right}).run(10).player().box.x;
    CHECK(room.run(60).player().box.x - from == 120);
    CHECK(room.run(200).player().box.right() == 20 * tile_size);
    CHECK(room.hold({left}).run(200).player().box.x == 0);
}

TEST_CASE("a full jump clears three tiles and not four, and a shorter hold jumps lower") {
    Room room({"player", "terrain"}, hall);
    const int tap = jump_height(room, 1);
    const int half = jump_height(room, 6);
    const int full = jump_height(room, 59);
    CHECK(tap < half);
    CHECK(half < full);
    CHECK(full > 3 * tile_size);
    CHECK(full < 4 * tile_size);
    CHECK(room.events<Jumped>().size() == 3);
    CHECK(room.events<Landed>().size() == 3);
}

TEST_CASE("a jump works for 0.1 s after leaving a ledge") {
    for (const int late : {6, 7}) {
        Room room({"player", "terrain"}, "...... .P.... ##.... ...... ...... ......");
        room.hold({right});
        while (room.player().box.x < 2 * tile_size) {
            room.run(1);
        }
        // The tick that left the ledge began on it, and is the last that counts as grounded.
        room.run(late - 1).hold({right, jump}).run(1);
        CHECK(room.events<Jumped>().size() == (late == 6 ? 1 : 0));
    }
}

TEST_CASE("a jump pressed up to 0.1 s before the player can jump is kept") {
    constexpr auto drop = "P . . . #";
    const int able = Room({"player", "terrain"}, drop).run_until<Landed>().tick + 1;
    for (const int early : {6, 7}) {
        Room room({"player", "terrain"}, drop);
        room.run(able - early - room.now()).hold({jump}).run(20);
        CHECK(room.events<Jumped>().size() == (early == 6 ? 1 : 0));
    }
}

TEST_CASE("a jump slips past a corner that it clips by up to 4 px") {
    for (const int clipped : {4, 5}) {
        Level level = level_from_drawing("... ... #.. ... ... .P. ###");
        level.start.x = tile_size + 6 - clipped;
        Room room({"player", "terrain"}, level);
        CHECK((jump_height(room, 59) > 3 * tile_size) == (clipped == 4));
    }
}

TEST_CASE("ducking shrinks the hitbox, and ducking with jump drops through a platform only") {
    Room room({"player", "terrain"}, "... .P. === ... ... ###");
    const Box standing = room.player().box;
    const Box ducking = room.hold({down}).run(1).player().box;
    CHECK(ducking.height < standing.height);
    CHECK(ducking.feet() == standing.feet());

    CHECK(room.hold({down, jump}).run(40).player().box.bottom() == 5 * tile_size);
    CHECK(room.events<Jumped>().empty());
    CHECK(room.hold({}).run(1).hold({jump}).run(60).player().box == standing);
}

TEST_CASE("the player aims in eight directions, and lock aims without moving") {
    const std::vector<std::pair<Buttons, int>> aims{{{right}, 0},        {{right, down}, 45}, {{down}, 90},
                                                    {{left, down}, 135}, {{left}, 180},       {{left, up}, 225},
                                                    {{up}, -90},         {{right, up}, -45}};
    for (const auto& [held, degrees] : aims) {
        Room room({"player", "terrain", "weapons"}, hall);
        const Box before = room.player().box;
        CHECK(room.hold(held | Buttons{lock, fire}).run_until<Triggered>().aim.value == degrees);
        CHECK(room.run(20).player().box == before);
    }
}

TEST_CASE("a tap between two ticks acts exactly once, even during a reload") {
    Room room({"player", "terrain", "weapons"}, hall);
    room.hold({jump, fire}).hold({}).run(2);
    room.hold({fire}).hold({}).run(90);
    CHECK(room.events<Jumped>().size() == 1);
    CHECK(room.events<Fired>().size() == 2);
}

TEST_CASE("Moved comes every 6 ticks, and only if the player has moved") {
    Room room({"player", "terrain"}, hall);
    CHECK(room.run(30).events<Moved>().empty());
    const auto moves = room.hold({right}).run(60).events<Moved>();
    REQUIRE(moves.size() == 10);
    CHECK(moves[9].tick - moves[0].tick == 54);
}

} // namespace
} // namespace signalfire
