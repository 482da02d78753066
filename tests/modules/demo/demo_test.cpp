#include "core/app/setup.hpp"
#include "core/events/lifecycle.hpp"
#include "modules/demo/reel.hpp"
#include "tests/support/seat.hpp"

#include <doctest/doctest.h>

namespace signalfire {
namespace {

/// Where the player is seen from a tick on.
std::vector<Point> path_since(const Room& room, int reset_tick) {
    std::vector<Point> path;
    for (const auto& moved : room.events<Moved>()) {
        if (moved.tick >= reset_tick) {
            path.push_back(moved.at);
        }
    }
    return path;
}

TEST_CASE("the demo follows each stage's solution tick for tick, and moves on at its end or after a death") {
    const std::vector<std::string> modules{"bullets", "demo", "enemies", "player", "props", "terrain", "weapons"};
    Seat seat(modules, level_from_drawing("P"), {.settings = {"demo.length=10"}});
    const auto start = seat.open_title().room.run_until<Reset>(1);
    seat.room.run(599);
    const auto solution = demo::read_reels().at(1);
    REQUIRE(solution.start.level.name == start.level.name);

    Room solved(modules, load_level(start.level.name), {.seed = *solution.start.seed});
    solved.send(Reset{});
    for (int tick = 0; tick < 600; ++tick, solved.run(1)) {
        for (const demo::Step& step : std::ranges::equal_range(solution.steps, Ticks{tick}, {}, &demo::Step::at)) {
            solved.hold(step.held);
        }
    }
    CHECK(path_since(solved, 1).size() > 30);
    CHECK(path_since(seat.room, start.tick) == path_since(solved, 1));

    CHECK(seat.room.run_until<Reset>(1).level.name == "refinery");
    seat.room.run(30).hit("player", 99);
    const auto third = seat.room.run_until<Reset>(2 * ticks_per_second);
    CHECK(third.level.name == "mine");
    CHECK(third.mode == Mode::demo);
}

TEST_CASE("a solution that is missing or broken gives no demo, and one that is torn gives a short one") {
    const Scratch folder;
    const auto in_folder = [&](std::string_view stage) { return folder / (std::string(stage) + ".jsonl"); };
    CHECK(demo::read_reels(in_folder).empty());
    const std::string input = R"({"seq":1,"tick":4,"run":"a","event":"Input","module":"core","cause":null,"held":)";
    folder.write("mine.jsonl", input + "[\"fly\"]}\n");
    folder.write("outpost.jsonl", input + "[\"up\"]}\n" + input);
    const auto reels = demo::read_reels(in_folder);
    REQUIRE(reels.size() == 1);
    CHECK(reels[0].steps.size() == 1);
}

} // namespace
} // namespace signalfire
