#include "core/draw/image.hpp"
#include "core/text/files.hpp"
#include "tests/support/program.hpp"

#include <doctest/doctest.h>

#include <csignal>

namespace signalfire {
namespace {

constexpr auto spike_pit = R"(<map orientation="orthogonal" width="3" height="3" tilewidth="16" tileheight="16">
  <layer name="spikes" width="3" height="3"><data encoding="csv">0,0,0,0,1,0,0,0,0</data></layer>
  <layer name="solid" width="3" height="3"><data encoding="csv">0,0,0,0,0,0,1,1,1</data></layer>
  <objectgroup><object type="player" x="24" y="8"><point/></object></objectgroup>
</map>)";

std::string query(const std::filesystem::path& trace, const std::string& filter) {
    return run({"jq", "-j", filter, trace}).out;
}

template <typename Test>
double share_of(const Image& image, Test test) {
    return static_cast<double>(std::ranges::count_if(image.pixels, test)) / static_cast<double>(image.pixels.size());
}

bool is_black(Color pixel) {
    return pixel == Color::rgb(0);
}

bool is_circle(Color pixel) {
    return pixel == Color::rgb(0x1d1633) || pixel == Color::rgb(0x3b1a3f) || pixel == Color::rgb(0x6b1f3a);
}

TEST_CASE("real key presses move and fire, and a window traces by default") {
    const Display display;
    const Scratch state;
    Program game({"signalfire", "outpost"}, display.environment({{"XDG_STATE_HOME", state.folder()}}));
    display.focus_game();
    const auto traced = [&](std::string_view text) {
        const auto folder = state / "signalfire/traces";
        const auto traces = exists(folder) ? files_in(folder, ".jsonl") : std::vector<std::filesystem::path>{};
        return !traces.empty() && read_file(traces[0], 64 * megabyte).find(text) != std::string::npos;
    };
    wait_until("the first tick", [&] { return traced(R"("event":"Spawned")"); });

    display.xdotool({"keydown", "Right", "keydown", "x"});
    wait_until("both buttons", [&] { return traced(R"("held":["right","fire"])"); });
    wait_until("a move and a shot", [&] { return traced(R"("event":"Moved")") && traced(R"("event":"Fired")"); });
    display.xdotool({"keyup", "Right", "keyup", "x", "key", "space"});
    wait_until("a jump", [&] { return traced(R"("event":"Jumped")"); });

    game.signal(SIGTERM);
    const Finished finished = game.wait();
    CHECK(finished.status == 0);
    CHECK(finished.err.empty());
}

TEST_CASE("a scripted game goes through death, a blank screen, respawn, game over and restart") {
    const Display display;
    const Scratch scratch;
    const auto trace = scratch / "trace.jsonl";
    const Arguments game{
        "signalfire", scratch.write("pit.tmx", spike_pit),
        "--set",      "player.life=1",
        "--set",      "player.lives=2",
        "--set",      "player.death.immune_time=0.5",
        "--script",   scratch.write("script.jsonl", R"({"tick":520,"event":"Input","held":["jump"]})")};
    const auto frame_after = [&](int ticks, Arguments more = {"--headless"}) {
        more.insert(more.begin(), game.begin(), game.end());
        more.insert(more.end(), {"--ticks", std::to_string(ticks), "--screenshot", scratch / "frame.png"});
        REQUIRE(run(more, display.environment()).status == 0);
        return load_image(scratch / "frame.png");
    };

    const Image shrinking = frame_after(526, {"--trace", trace});
    CHECK(query(trace, R"(.event | select(test("^(Reset|Died|BlackedOut|Respawn|GameOver)$")) + " ")") ==
          "Reset Died BlackedOut Respawn Died GameOver Reset ");
    CHECK(query(trace, R"(select(.event == "RunEnded") | .outcome + " ")") == "game_over quit ");
    const int blackout = std::stoi(query(trace, R"(select(.event == "BlackedOut").tick)"));

    CHECK(share_of(frame_after(blackout), is_black) < 0.5);
    CHECK(share_of(frame_after(blackout + 1), is_black) == 1);
    CHECK(share_of(frame_after(blackout + 31), is_black) < 0.5);
    CHECK(share_of(frame_after(519), is_circle) > 0.7);
    CHECK(share_of(shrinking, is_circle) > 0.05);
    CHECK(share_of(shrinking, is_circle) < 0.6);
    CHECK(share_of(frame_after(540), is_circle) < 0.001);
}

} // namespace
} // namespace signalfire
