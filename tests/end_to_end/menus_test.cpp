#include "core/text/files.hpp"
#include "tests/support/program.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <csignal>

namespace signalfire {
namespace {

/// The game in a window, and its trace, which is read in order.
class Sitting {
public:
    Sitting(const Display& display, const Scratch& home, const Environment& more = {})
        : display_(display), trace_(scratch_.write("trace.jsonl", "")),
          game_({"signalfire", "--trace", trace_}, with_home(display.environment(more), home)) {
        await(R"("page":"title")");
        display.focus_game();
    }

    /// Waits for `text` in the trace, somewhere after what was last waited for.
    Sitting& await(const std::string& text) {
        wait_until(text, [&] {
            const std::size_t found = read_file(trace_, 64 * megabyte).find(text, read_);
            read_ = found == std::string::npos ? read_ : found + text.size();
            return found != std::string::npos;
        });
        return *this;
    }

    /// Down and up come together, so that no key is held long enough to repeat, however busy the machine is. Keys
    /// come apart, because SFML takes a release and a press in one millisecond for the keyboard's own repeat.
    Sitting& press(const Arguments& keys) {
        for (const std::string& key : keys) {
            display_.xdotool({"key", "--delay", "0", key});
        }
        return *this;
    }

    Program& game() { return game_; }

private:
    static Environment with_home(Environment environment, const Scratch& home) {
        environment["HOME"] = home.folder();
        return environment;
    }

    const Display& display_;
    Scratch scratch_;
    std::filesystem::path trace_;
    Program game_;
    std::size_t read_ = 0;
};

TEST_CASE("real keys go from the title through options, rebinding, play, pause and quit, and all is kept") {
    const Display display;
    const Scratch home;
    {
        Sitting first(display, home);
        first.press({"Up", "Up", "Return"}).await(R"("page":"options")");
        first.press({"Down", "Left", "Left"}).await(R"("music_percent":40)");
        first.press({"Up", "Up", "Up", "Return"}).await(R"("page":"controls")");
        first.press({"Down", "Down", "Down", "Down", "Down", "Return"}).await("RebindRequested");
        first.press({"q"}).await(R"("action":"fire","label":"Q")");
        first.press({"Escape", "Escape", "Up", "Up", "Up", "Return", "Up", "Return"}).await(R"("mode":"play")");
        first.press({"q"}).await(R"("held":["fire"])").await(R"("event":"Fired")");
        first.press({"Escape"}).await(R"("page":"pause")").press({"Up", "Return"});
        const Finished finished = first.game().wait();
        CHECK(finished.status == 0);
        CHECK(finished.err.empty());
    }
    Sitting second(display, home);
    second.await(R"("music_percent":40)");
    second.press({"Return", "Return"}).await(R"("difficulty":"easy","mode":"play")");
    second.press({"q"}).await(R"("held":["fire"])");

    display.xdotool({"keydown", "Right"});
    second.await(R"("held":["right"])");
    display.xdotool({"search", "--maxdepth", "0", "--name", "", "windowfocus"});
    second.await(R"("page":"pause")");
    display.xdotool({"keyup", "Right"});
    display.focus_game();
    second.press({"Return"}).await(R"("held":[])");
}

TEST_CASE("with a damaged save and no audio device, the game says so and plays, also on the full screen") {
    const Display display;
    const Scratch home;
    home.write(".local/share/signalfire/progress.json", "{");
    home.write(".config/signalfire/settings.json", R"({"format":1,"saved":{"fullscreen":true}})");
    Sitting sitting(display, home, {{"ALSOFT_DRIVERS", "none"}});
    sitting.await("progress.json is damaged").await(R"("event":"Checksum")");
    display.focus_game();
    sitting.press({"Return", "Return"}).await(R"("mode":"play")").game().signal(SIGTERM);
    const Finished finished = sitting.game().wait();
    CHECK(finished.status == 0);
    CHECK_MENTIONS(finished.err, "no audio device");
    CHECK(std::ranges::count(finished.err, '\n') == 2);
    CHECK(read_file(home / ".local/share/signalfire/progress.json.damaged", megabyte) == "{");
}

} // namespace
} // namespace signalfire
