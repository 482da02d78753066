#include "core/text/files.hpp"
#include "tests/support/program.hpp"

#include <doctest/doctest.h>

namespace signalfire {
namespace {

std::string refused(Arguments arguments) {
    arguments.insert(arguments.begin(), "signalfire");
    const Finished finished = run(arguments);
    CHECK(finished.status == 2);
    CHECK(finished.out.empty());
    return finished.err;
}

/// A copy of the game, whose files a test may break.
std::string install_in(const Scratch& scratch) {
    namespace fs = std::filesystem;
    const fs::path share = scratch / "share/signalfire";
    fs::create_directories(share / "resources");
    for (const char* folder : {"config", "resources/sprites", "resources/levels"}) {
        fs::copy(game_folder() / folder, share / folder, fs::copy_options::recursive);
    }
    fs::create_directory(scratch / "bin");
    fs::copy(fs::read_symlink("/proc/self/exe").parent_path() / "../signalfire", scratch / "bin");
    return scratch / "bin/signalfire";
}

TEST_CASE("--help names every option, and --version the version") {
    const Finished help = run({"signalfire", "--help"});
    CHECK(help.status == 0);
    for (const char* option : {"--seed", "--shield", "--set", "--config", "--without", "--trace", "--no-trace",
                               "--script", "--monkey", "--ticks", "--headless", "--screenshot", "check"}) {
        CHECK_MENTIONS(help.out, option);
    }
    CHECK(run({"signalfire", "--version"}).out.starts_with("signalfire 0."));
}

TEST_CASE("with no display the game says so and names --headless, which works and leaves the home alone") {
    const Scratch home;
    const Finished windowed = run({"signalfire"}, {{"HOME", home.folder()}});
    CHECK(windowed.status == 2);
    CHECK_MENTIONS(windowed.err, "--headless");

    const Finished headless =
        run({"signalfire", "--headless", "--monkey", "--ticks", "600"}, {{"HOME", home.folder()}});
    CHECK(headless.status == 0);
    CHECK(headless.err.empty());
    CHECK(std::filesystem::is_empty(home.folder()));
}

TEST_CASE("check passes the built-in stages without a warning") {
    const Finished checked = run({"signalfire", "check"});
    CHECK(checked.status == 0);
    CHECK(checked.err.empty());
    CHECK_MENTIONS(checked.out, "outpost");
}

TEST_CASE("bad usage gives status 2 and names the cause") {
    CHECK_MENTIONS(refused({"--headless", "--seed", "-1"}), "--seed");
    CHECK_MENTIONS(refused({"--headless", "--without", "enemys"}), "did you mean 'enemies'");
    CHECK_MENTIONS(refused({"--headless", "--set", "player.lifes=2"}), "did you mean 'li");
    CHECK_MENTIONS(refused({"--headless", "--set", "player.life=0"}), "from 1 to 9999");
    CHECK_MENTIONS(refused({"--headless", "outpots"}), "outpost");
    CHECK_MENTIONS(refused({"--headless", "run.jsonl.zst"}), "signalfire replay");
    CHECK_MENTIONS(refused({"--headless", "--trace", "-"}), "the name of a file");
    CHECK_MENTIONS(refused({"solve", "mine", "--trace", "-"}), "the name of a file");
}

TEST_CASE("a missing or broken level, config or script gives status 2, with file, line and cause") {
    const Scratch scratch;
    CHECK_MENTIONS(refused({"--headless", scratch / "absent.tmx"}), "absent.tmx");
    CHECK_MENTIONS(refused({"--headless", scratch.write("torn.tmx", "<map>\n<layer")}), "torn.tmx:2");
    CHECK_MENTIONS(refused({"--headless", "--config", scratch / "absent"}), "absent");
    CHECK_MENTIONS(refused({"check", "--config", scratch.write("a/player.toml", "\nlives = ").parent_path()}),
                   "player.toml:2");
    CHECK_MENTIONS(refused({"check", "--config", scratch.write("b/player.toml", "\n\nlives = true").parent_path()}),
                   "player.toml:3: 'lives' must be a whole number");
    CHECK_MENTIONS(refused({"--headless", "--script", scratch.write("typed.jsonl", R"({"tick":0,"event":"Inptu"})")}),
                   "typed.jsonl:1");
}

TEST_CASE("the game plays from wherever it is installed, and names a missing or broken file of its own") {
    const Scratch scratch;
    const Arguments play{install_in(scratch), "--headless", "--ticks", "5"};
    REQUIRE(run(play).status == 0);
    std::string file;
    SUBCASE("a broken image") {
        file = scratch.write("share/signalfire/resources/sprites/player.png", "not a picture").filename();
    }
    SUBCASE("a missing image") {
        std::filesystem::remove(scratch / "share/signalfire/resources/sprites" / (file = "enemies.png"));
    }
    SUBCASE("a missing config") {
        std::filesystem::remove(scratch / "share/signalfire/config" / (file = "camera.toml"));
    }
    const Finished finished = run(play);
    CHECK(finished.status == 2);
    CHECK_MENTIONS(finished.err, file);
}

} // namespace
} // namespace signalfire
