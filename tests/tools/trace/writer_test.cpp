// What the running game promises of its trace.
#include "core/text/files.hpp"
#include "tests/tools/trace/samples.hpp"

#include <doctest/doctest.h>

#include <csignal>

using namespace signalfire;
namespace fs = std::filesystem;

namespace {

std::vector<fs::path> traces_in(const Scratch& state, std::string_view extension) {
    const fs::path folder = state / "signalfire/traces";
    return exists(folder) ? files_in(folder, extension) : std::vector<fs::path>();
}

bool holds(const fs::path& trace, std::string_view text) {
    return exists(trace) && read_file(trace, megabyte).find(text) != std::string::npos;
}

} // namespace

TEST_CASE("each frame's events are in the file at once, so kill -9 loses none that came before") {
    const Desk desk;
    const Display display;
    // Nothing after this Input would fill a buffer.
    const auto script = desk.write("script", R"({"tick":20,"event":"Input","held":["down"]})");
    Program game({"signalfire", "outpost", "--without", "enemies", "--script", script, "--trace", desk / "t"},
                 display.environment());
    Program follower(
        {"bash", "-c", R"(until [ -s "$0" ]; do sleep 0.02; done; exec signalfire-trace show "$0" -f)", desk / "t"});
    wait_until("the Input", [&] { return follower.out().find(R"(held=["down"])") != std::string::npos; });
    game.signal(SIGKILL);
    CHECK(game.wait().status == 128 + SIGKILL);
    CHECK(desk.answer("trace check t >&2 && trace summary t --json | jq -c .groups.script.outcomes") ==
          R"({"unfinished":1})");
}

TEST_CASE("a full disk fails a headless run; in a window it gives one warning, and the game goes on") {
    const Desk desk;
    const Finished full = desk.shell("signalfire outpost --headless --ticks 10 --trace /dev/full");
    CHECK(full.status == 2);
    CHECK_MENTIONS(full.err, "No space left on device");

    const Finished filled = desk.shell("ulimit -f 200; signalfire outpost --headless --monkey --ticks 90000 --trace t");
    CHECK(filled.status == 2);
    CHECK_MENTIONS(filled.err, "cannot write the trace t: File too large");
    CHECK_MENTIONS(desk.answer("trace check t"), "every law holds");

    const Display display;
    const Finished played = run({"signalfire", "outpost", "--monkey", "--ticks", "20", "--trace", "/dev/full",
                                 "--screenshot", desk / "last.png"},
                                display.environment());
    CHECK(played.status == 0);
    CHECK(exists(desk / "last.png"));
    CHECK_MENTIONS(played.err, "the game goes on without its trace: /dev/full: No space left on device");
    CHECK(played.err.find("No space") == played.err.rfind("No space"));
}

TEST_CASE("two games at once get a trace each, compressed on closing, and the cap takes only the game's oldest") {
    const Desk state;
    const auto oldest = state.write("signalfire/traces/signalfire-20010101-000000-0000000a.jsonl.zst", "");
    const auto renamed = state.write("signalfire/traces/best-run.zstd", "");
    resize_file(oldest, 300 * megabyte);
    resize_file(renamed, 300 * megabyte);

    // SFML waits for a new window to be seen, so one must not cover the other.
    const Display first;
    const Display second;
    Program one({"signalfire", "outpost"}, first.environment({{"XDG_STATE_HOME", state.folder()}}));
    Program other({"signalfire", "outpost"}, second.environment({{"XDG_STATE_HOME", state.folder()}}));
    wait_until("both games", [&] {
        const auto traces = traces_in(state, ".jsonl");
        return traces.size() == 2 && holds(traces[0], "Spawned") && holds(traces[1], "Spawned");
    });
    const Finished third = run({"signalfire", "--headless", "--trace", traces_in(state, ".jsonl").front()});
    CHECK(third.status == 2);
    CHECK_MENTIONS(third.err, "another game is writing this trace");

    one.signal(SIGTERM);
    other.signal(SIGTERM);
    one.wait();
    other.wait();
    CHECK(traces_in(state, ".jsonl").empty());
    CHECK(!exists(oldest));
    CHECK(exists(renamed));
    CHECK(state.answer("trace summary signalfire --json | jq -c '[.traces, .groups.play.outcomes]'") ==
          R"([2,{"quit":2}])");
}
