// `signalfire replay` and `signalfire solve`, as users run them.
#include "core/text/files.hpp"
#include "core/trace/archive.hpp"
#include "tests/support/program.hpp"

#include <doctest/doctest.h>

namespace signalfire {
namespace {

std::string corridor(std::string_view wall) {
    return R"(<map orientation="orthogonal" width="9" height="4" tilewidth="16" tileheight="16">
      <layer name="solid" width="9" height="4"><data encoding="csv">1,1,1,1,1,1,1,1,1, 0,0,0,0,0,)" +
           std::string(wall) + ",0,0,0, 0,0,0,0,0," + std::string(wall) + R"(,0,0,0, 1,1,1,1,1,1,1,1,1</data></layer>
      <objectgroup><object type="player" x="16" y="48"><point/></object>
      <object type="drum" x="136" y="48"><point/></object></objectgroup></map>)";
}

TEST_CASE("a solution replays from its trace alone, compressed too, and the replay writes nothing unasked") {
    const Scratch scratch;
    const auto level = scratch.write("corridor.tmx", corridor("0"));
    const auto trace = scratch / "solution.jsonl";
    const Finished solved = run({"signalfire", "solve", level, "--trace", trace});
    CHECK(solved.status == 0);
    CHECK_MENTIONS(solved.out, "Solved corridor");
    CHECK_MENTIONS(solved.err, "0 of 1 objectives");
    CHECK_MENTIONS(read_file(trace, megabyte), R"("mode":"solver")");
    remove(level);

    const Finished copied = run({"signalfire", "replay", trace, "--headless", "--trace", scratch / "copy.jsonl"});
    CHECK(copied.status == 0);
    CHECK_MENTIONS(copied.out, "corridor, complete");
    CHECK(run({"signalfire-trace", "diff", trace, scratch / "copy.jsonl"}).status == 0);
    CHECK(run({"signalfire", "replay", scratch / "copy.jsonl", "--headless"}).out == copied.out);
    CHECK(run({"signalfire", "replay", trace, "--headless", "--trace", trace}).status == 2);

    const Finished what_if = run({"signalfire", "replay", trace, "--headless", "--set", "props.drum.life=999"});
    CHECK(what_if.status == 1);
    CHECK_MENTIONS(what_if.out, "what if:  corridor, still going");
    CHECK(run({"signalfire", "replay", trace, "--headless", "--without", "wepons"}).status == 2);

    const Scratch home;
    const Environment at_home{{"HOME", home.folder()}, {"XDG_STATE_HOME", home.folder()}};
    CHECK(run({"signalfire", "replay", compress_trace(trace), "--headless"}, at_home).out == copied.out);
    CHECK(is_empty(home.folder()));
}

TEST_CASE("when time runs out, the solver names what it never reached and leaves an earlier trace alone") {
    const Scratch scratch;
    const auto level = scratch.write("walled.tmx", corridor("1"));
    const auto trace = scratch.write("solution.jsonl", "earlier");
    const Finished failed = run({"signalfire", "solve", level, "--trace", trace, "--seconds", "1"});
    CHECK(failed.status == 1);
    CHECK_MENTIONS(failed.out, "drum props:1 at x 136, y 36 (tile 8, 2); the nearest point reached was x 74");
    CHECK(read_file(trace, megabyte) == "earlier");

    const Finished nowhere = run({"signalfire", "solve", level, "--trace", scratch / "missing/solution.jsonl"});
    CHECK(nowhere.status == 2);
    CHECK_MENTIONS(nowhere.err, "No such file or directory");
}

TEST_CASE("the viewer takes keys, saves nothing, and without a display names --headless") {
    const Scratch scratch;
    const auto trace = scratch / "monkey.jsonl";
    REQUIRE(run({"signalfire", "outpost", "--monkey", "--headless", "--ticks", "900", "--trace", trace}).status == 0);
    const Finished blind = run({"signalfire", "replay", trace});
    CHECK(blind.status == 2);
    CHECK_MENTIONS(blind.err, "--headless");

    const Display display;
    const Scratch home;
    Program viewer({"signalfire", "replay", trace}, display.environment({{"HOME", home.folder()},
                                                                         {"XDG_CONFIG_HOME", home.folder()},
                                                                         {"XDG_DATA_HOME", home.folder()},
                                                                         {"XDG_STATE_HOME", home.folder()}}));
    display.focus_game();
    display.xdotool({"key", "Right", "space", "period", "comma", "Up", "End", "Home", "Escape"});
    const Finished watched = viewer.wait();
    CHECK(watched.status == 0);
    CHECK_MENTIONS(watched.out, "Verified up to tick 900");
    CHECK_FALSE(exists(home / "signalfire"));
}

} // namespace
} // namespace signalfire
