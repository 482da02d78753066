#include "core/app/reloader.hpp"
#include "core/app/session.hpp"
#include "core/app/setup.hpp"
#include "core/events/combat.hpp"
#include "core/events/lifecycle.hpp"
#include "core/text/files.hpp"
#include "tests/core/audio/listening.hpp"
#include "tests/support/program.hpp"

#include <doctest/doctest.h>

#include <csignal>

namespace signalfire {
namespace {
namespace fs = std::filesystem;

std::string map_with(int player_x, const std::string& more = "") {
    return R"(<map orientation="orthogonal" width="4" height="3" tilewidth="16" tileheight="16">
        <layer name="solid" width="4" height="3"><data encoding="csv">0,0,0,0,0,0,0,0,1,1,1,1</data></layer>
        <objectgroup><object type="player" y="32" x=")" +
           std::to_string(player_x) + R"("><point/></object>)" + more + "</objectgroup></map>";
}

/// A traced game of a map and a config folder of its own.
struct Workshop {
    Workshop() {
        session.game().host().on_any([this](const Envelope& envelope) { log.emplace_back(envelope); });
        session.start();
        session.game().send(Input{{Button::fire}});
        play();
    }

    /// One second.
    void play() {
        for (int tick = 0; tick < ticks_per_second; ++tick) {
            session.tick();
            reloader.poll(1.0F / ticks_per_second);
        }
    }

    void save(std::string_view name, std::string_view text) {
        log.clear();
        scratch.write(name, text);
        play();
    }

    /// Since the last save.
    template <typename Event>
    std::vector<Event> events() const {
        std::vector<Event> found;
        for (const Letter& letter : log) {
            if (const auto* event = letter.as<Event>()) {
                found.push_back(*event);
            }
        }
        return found;
    }

    Scratch scratch;
    PlayOptions options{.level = scratch.write("my cave.tmx", map_with(16)),
                        .rules = {.config_folder = scratch.write("config/weapons.toml", "").parent_path()},
                        .trace = scratch / "trace.jsonl",
                        .headless = true};
    std::vector<Letter> log;
    std::shared_ptr<Atlas> atlas = load_atlas();
    Session session{options, atlas};
    Reloader reloader{session.game(), options, atlas};
};

} // namespace

TEST_CASE("a saved config takes effect in mid-run, and a mistake in it leaves the last good one") {
    Workshop workshop;
    CHECK(workshop.events<Reloaded>().empty());
    workshop.save("config/weapons.toml", "[rifle]\r\ndamage = 7\r\n");
    REQUIRE(workshop.events<Reloaded>().size() == 1);
    CHECK(workshop.events<Reloaded>()[0].mistake == "");
    CHECK(workshop.events<Reset>().empty());
    CHECK(workshop.events<Fired>().back().amount == 7);

    for (const char* mistake : {"[rifle]\ndamage = ", "[rifle]\ndamage = 0", "[rifle]\ndamge = 2"}) {
        workshop.save("config/weapons.toml", mistake);
        REQUIRE(workshop.events<Reloaded>().size() == 1);
        CHECK_MENTIONS(workshop.events<Reloaded>()[0].mistake, "weapons.toml:2: ");
        CHECK(workshop.events<ConfigChanged>().empty());
    }
    for (const std::string& difficulty : difficulties()) {
        workshop.session.game().send(Reset{.difficulty = Name(difficulty)});
        workshop.play();
        CHECK(workshop.events<Fired>().back().amount == 7);
    }

    workshop.save("config/.weapons.toml", "an editor's own file");
    workshop.save("config/weapons.toml~", "and its backup");
    CHECK(workshop.events<Reloaded>().empty());
}

TEST_CASE("a saved level restarts, and a broken or missing one leaves the last good one") {
    Workshop workshop;
    workshop.save("my cave.tmx", map_with(40));
    REQUIRE(workshop.events<Reset>().size() == 1);
    CHECK(workshop.events<Reset>()[0].reason == "reload");
    CHECK(workshop.events<Checkpoint>().at(0).at.x == 40);

    workshop.save("my cave.tmx", map_with(24).substr(0, 150));
    CHECK_MENTIONS(workshop.events<Reloaded>().at(0).mistake, "my cave.tmx:");
    remove(workshop.scratch / "my cave.tmx");
    workshop.play();
    CHECK_MENTIONS(workshop.events<Reloaded>().at(1).mistake, "No such file");
    CHECK(workshop.events<Reset>().empty());
    workshop.session.game().send(Reset{});
    workshop.play();
    CHECK(workshop.events<Checkpoint>().at(0).at.x == 40);
}

TEST_CASE("a saved sound or piece of music is heard at once, and a broken one leaves the last good one") {
    Workshop workshop;
    workshop.scratch.write("sounds/beep.wav", tone(440, 0.1));
    workshop.scratch.write("music/theme.wav", tone(440, 0.1));
    Mixer mixer(workshop.scratch.folder());
    workshop.reloader.watch_sounds(mixer, workshop.scratch.folder());
    const auto lasts_a_second = [&] {
        mixer.play(std::array{Cue{"beep"}});
        listen(mixer, 1);
        return mixer.busy_voices() == 1;
    };
    CHECK_FALSE(lasts_a_second());
    workshop.save("sounds/beep.wav", tone(440, 2));
    CHECK(workshop.events<Reloaded>().at(0).subject == "sounds");
    CHECK(lasts_a_second());

    mixer.set_volumes(0, 1);
    mixer.play_music("theme", 0);
    const float low = largest_step(listen(mixer, 0.5));
    workshop.save("music/theme.wav", tone(1760, 0.2));
    CHECK(largest_step(listen(mixer, 0.5)) > 3 * low);

    workshop.save("sounds/beep.wav", "half a file");
    CHECK_MENTIONS(workshop.events<Reloaded>().at(0).mistake, "beep.wav: ");
    CHECK(lasts_a_second());
}

TEST_CASE("a trace with reloads in it replays without the files") {
    Workshop workshop;
    workshop.save("config/weapons.toml", "rifle.speed = 100");
    workshop.save("my cave.tmx", map_with(24, R"(<object type="drum" x="56" y="32"><point/></object>)"));
    workshop.save("config/weapons.toml", "rifle.damage = 6");
    REQUIRE(!workshop.events<Died>().empty());
    workshop.session.finish();
    remove(workshop.scratch / "my cave.tmx");
    const Finished replay = run({"signalfire", "replay", "--headless", *workshop.options.trace});
    CHECK_MESSAGE(replay.status == 0, replay.out, replay.err);
}

TEST_CASE("after an exception in a handler, the trace ends with the event that it was handling") {
    const Scratch scratch;
    const auto crash = [&] {
        Session session({.level = "outpost", .trace = scratch / "trace.jsonl", .headless = true}, load_atlas());
        session.game().host().on<Triggered>([](const Triggered&) { throw std::logic_error("jammed"); });
        session.start();
        session.game().send(Input{{Button::fire}});
        session.tick();
    };
    CHECK(refusal(crash) == "module 'core' failed on Triggered: jammed");
    const std::string lines = read_file(scratch / "trace.jsonl", megabyte);
    CHECK(lines.ends_with("}\n"));
    CHECK_MENTIONS(lines.substr(lines.rfind("{\"seq\"")), R"("event":"Triggered")");
}

TEST_CASE("in a window, a saved sprite or sound is taken at once, and the inspector pauses and steps") {
    const Scratch scratch;
    const fs::path own = scratch / "share/signalfire";
    create_directories(own);
    copy(game_folder() / "config", own / "config", fs::copy_options::recursive);
    copy(game_folder() / "resources", own / "resources", fs::copy_options::recursive);
    REQUIRE(run({"sh", "-c", R"sh(cp "$(command -v signalfire)" "$0")sh", scratch.folder()}).status == 0);
    const auto trace = scratch.write("trace.jsonl", "");
    const auto traced = [&](std::string_view text) {
        wait_until(text, [&] { return read_file(trace, 64 * megabyte).find(text) != std::string::npos; });
    };
    const Display display;
    Program game({scratch / "signalfire", "outpost", "--trace", trace, "--screenshot", scratch / "last.png"},
                 display.environment());
    display.focus_game();
    traced(R"("event":"Spawned")");

    const fs::path sheet = own / "resources/sprites/player.png";
    Image painted = load_image(sheet);
    scratch.write("share/signalfire/resources/sprites/player.png", "half a file");
    traced(R"("mistake":"resources/sprites/player.png: broken)");
    constexpr Color paint = Color::rgb(0xff00fe);
    std::ranges::fill(painted.pixels, paint);
    save_png(painted, sheet);
    traced(R"("subject":"sprites","mistake":"")");
    scratch.write("share/signalfire/resources/sounds/rifle.wav", tone(440, 0.1));
    traced(R"("subject":"sounds","mistake":"")");

    display.xdotool({"key", "F2", "sleep", "0.1", "key", "F3"});
    traced(R"("event":"PauseRequested","module":"inspector")");
    display.xdotool({"key", "F4"});
    traced(R"("event":"StepRequested")");
    game.signal(SIGTERM);
    REQUIRE(game.wait().status == 0);

    CHECK(std::ranges::count(load_image(scratch / "last.png").pixels, paint) > 100);
    const std::string lines = read_file(trace, 64 * megabyte);
    const auto tick_of = [&](const std::string& event) {
        return std::stoi(lines.substr(lines.rfind("\"tick\":", lines.rfind(R"("event":")" + event)) + 7));
    };
    CHECK(tick_of("RunEnded") == tick_of("StepRequested") + 1);
}

} // namespace signalfire
