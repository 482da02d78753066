#include "core/bus/recent.hpp"
#include "core/events/combat.hpp"
#include "core/events/mission.hpp"
#include "core/events/results.hpp"
#include "modules/gameover/epitaph.hpp"
#include "tests/support/room.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <set>

namespace signalfire {
namespace {

using enum Button;

const RoomOptions last_life{.settings = {"player.life=1", "player.lives=1"}};

struct Circle {
    Point centre;
    float radius;
    Color color;

    bool covers(Point pixel) const {
        return static_cast<float>(distance_squared(pixel, centre)) <= radius * radius + 0.5F;
    }
};

/// Oldest first, which is the reverse of the order in which they are drawn.
std::vector<Circle> circles(Room& room) {
    constexpr float bleed = 1.5F;
    room.draw();
    std::vector<Circle> found;
    for (const auto& [corners, tint, additive, image] : room.drawn("disc")) {
        const Point centre{static_cast<int>(std::lround((corners[0].x + corners[2].x) / 2)),
                           static_cast<int>(std::lround((corners[0].y + corners[2].y) / 2))};
        found.insert(found.begin(), {centre, (corners[2].x - corners[0].x) / 2 - bleed, tint});
    }
    return found;
}

gameover::Epitaph epitaph_in(std::string_view drawing, Buttons held = {}) {
    Room room({"bullets", "enemies", "gameover", "player", "props", "terrain", "weapons"}, drawing, last_life);
    const RecentEvents& recent = room.game().host().recent();
    room.hold(held).run_until<GameOver>();
    return gameover::epitaph_for(recent.chain(room.events<GameOver>().at(0).cause));
}

TEST_CASE("one circle a tick, on an uncovered point, grows by 20% of what remains until the screen is covered") {
    Room room({"gameover", "player"}, "P", last_life);
    room.run_until<GameOver>();
    std::vector<float> first_radii;
    std::vector<Circle> before;
    for (auto now = circles(room); now.size() > before.size(); now = circles(room.run(1))) {
        REQUIRE(now.size() == before.size() + 1);
        CHECK(now.back().radius == doctest::Approx(4));
        CHECK(std::none_of(now.begin(), now.end() - 1,
                           [&](const Circle& older) { return older.covers(now.back().centre); }));
        first_radii.push_back(now.front().radius);
        before = now;
    }

    const auto grown = circles(room.run(90));
    CHECK(grown.size() == before.size());
    CHECK(first_radii.at(1) - first_radii[0] ==
          doctest::Approx((grown[0].radius - first_radii[0]) * 0.2).epsilon(0.01));
    CHECK(first_radii.at(2) - first_radii[1] ==
          doctest::Approx((grown[0].radius - first_radii[1]) * 0.2).epsilon(0.01));
    std::set<int> colors;
    for (const Circle& circle : grown) {
        CHECK(circle.radius > 18.9);
        CHECK(circle.radius < 75.1);
        colors.insert(circle.color.red);
    }
    CHECK(colors.size() == 3);

    int bare = 0;
    for (int y = 0; y < screen.height; ++y) {
        const Circle* last = grown.data();
        for (int x = 0; x < screen.width; ++x) {
            if (!last->covers({x, y})) {
                const auto found =
                    std::ranges::find_if(grown, [&](const Circle& circle) { return circle.covers({x, y}); });
                last = found == grown.end() ? last : &*found;
                bare += found == grown.end() ? 1 : 0;
            }
        }
    }
    CHECK(bare == 0);
}

TEST_CASE("a fresh press of jump, from 0.5 s after GameOver, publishes one Reset") {
    Room room({"gameover", "player"}, "P", last_life);
    room.hold({jump}).run_until<GameOver>();
    SUBCASE("a held button does not") {
        CHECK(room.run(200).events<Reset>().size() == 1);
    }
    SUBCASE("nor an early press") {
        CHECK(room.hold({}).run(28).hold({jump}).run(100).events<Reset>().size() == 1);
    }
    SUBCASE("up does too") {
        CHECK(room.run(29).hold({up}).run(2).events<Reset>().size() == 2);
    }
    SUBCASE("however the button is hammered") {
        room.hold({}).run(29);
        for (int press = 0; press < 4; ++press) {
            room.hold({jump}).hold({}).run(1);
        }
        REQUIRE(room.events<Reset>().size() == 2);
        CHECK(room.events<Reset>()[1].level.name == "room");
        CHECK(room.events<Reset>()[1].cause == room.events<GameOver>()[0].seq);
    }
}

TEST_CASE("the new game is playable at once, while the circles shrink by 0.8 a tick and vanish at radius 4") {
    Room room({"gameover", "player", "terrain"}, "..... .P... #####", last_life);
    const Box start = room.player().box;
    room.hit("player").run_until<GameOver>();
    const auto closed = circles(room.run(300));
    room.send(Reset{}).hold({right});
    for (int tick = 1; tick <= 14; ++tick) {
        const float share = std::pow(0.8F, static_cast<float>(tick));
        std::vector<Circle> expected = closed;
        std::erase_if(expected, [&](const Circle& circle) { return circle.radius * share <= 4.005F; });
        const auto shown = circles(room.run(1));
        REQUIRE(shown.size() == expected.size());
        for (std::size_t i = 0; i < shown.size(); ++i) {
            CHECK(shown[i].radius == doctest::Approx(expected[i].radius * share).epsilon(0.002));
        }
    }
    CHECK(circles(room).empty());
    CHECK(room.player().box.x > start.x + 20);
}

TEST_CASE("the epitaph says who fired what from where") {
    const auto shot = epitaph_in(".......... .P......b. ##########");
    CHECK(shot.headline == "Shot by a blue soldier");
    CHECK(shot.detail == "It fired its aimed shot from 6 tiles to your right");

    const auto blast = epitaph_in("..... .P.d. #####", {fire});
    CHECK(blast.headline == "Blown up by a drum");
    CHECK(blast.detail == "It went off 2 tiles to your right, set off by your own rifle");

    CHECK(epitaph_in(".B. ... ... .P. ###").headline == "Blown up by a bomber's bomb");
    CHECK(epitaph_in("..y. .... P... ####").headline == "You ran into a grey drone");
    CHECK(epitaph_in("P ^ #").headline == "You came down on spikes");
    CHECK(epitaph_in("P").headline == "You fell out of the world");
}

TEST_CASE("the results count time, kills and the shots that hit") {
    Room room({"bullets", "enemies", "mission", "player", "tally", "terrain", "weapons"}, "........ ..P...g. ########",
              {.settings = {"player.lives=1"}});
    room.hold({down, fire}).run_until<Died>();
    room.hold({left, lock, fire}).run(40).hold({}).run(100).hit("player", 5);
    const auto tallied = room.run_until<Tallied>();
    CHECK(tallied.score == 100);
    CHECK(tallied.kills == 1);
    CHECK(tallied.hits == 5);
    CHECK(tallied.shots == static_cast<int>(room.events<Fired>().size()) -
                               std::ranges::count(room.events<Fired>(), Team::enemy, &Fired::team));
    CHECK(tallied.run_tick.count == tallied.tick);
}

} // namespace
} // namespace signalfire
