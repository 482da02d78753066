#include "core/audio/catalogue.hpp"
#include "core/audio/limiter.hpp"
#include "core/events/combat.hpp"
#include "core/events/lifecycle.hpp"
#include "core/events/menu.hpp"
#include "core/events/mission.hpp"
#include "core/events/settings.hpp"
#include "core/events/sound.hpp"
#include "core/game/monkey.hpp"
#include "modules/endless/events.hpp"
#include "tests/core/audio/listening.hpp"
#include "tests/support/seat.hpp"

#include <doctest/doctest.h>

#include <set>

namespace signalfire {
namespace {

constexpr Point middle = screen.centre();

struct Listener : Seat {
    explicit Listener(const std::vector<std::string>& modules = {"audio"}, Level level = level_from_drawing("P"),
                      RoomOptions options = {})
        : Seat(modules, std::move(level), std::move(options)) {
        mixer = std::make_shared<Mixer>(game_folder() / "resources");
        announce(SettingsChanged{.sound_percent = 100, .music_percent = 0});
        listen(*mixer, 0.2);
    }

    /// The first part of what an event sounds like by itself.
    template <typename Event>
    Samples hear(const Event& event) {
        mixer->stop_world();
        listen(*mixer, 0.02);
        room.publish(event);
        frame();
        return listen(*mixer, 0.15);
    }
};

/// An event in the middle of the screen, with at most one name filled in.
template <typename Event>
Event centred(Name Event::* member = nullptr, Name name = {}) {
    Event event{};
    event.at = middle;
    if (member != nullptr) {
        event.*member = name;
    }
    return event;
}

Fired shot(Team team, Name weapon, Vec2 velocity = {}) {
    Fired fired = centred(&Fired::weapon, weapon);
    fired.team = team;
    fired.velocity = velocity;
    return fired;
}

Damaged wound(Name kind, Role role) {
    Damaged damaged = centred(&Damaged::kind, kind);
    damaged.life = 1;
    damaged.role = role;
    return damaged;
}

BossChanged boss_in_phase(int phase) {
    return {{}, "boss", 1, 1, phase};
}

TEST_CASE("each thing that matters has a sound of its own") {
    Listener seat({"audio"}, level_from_drawing("P"), {.settings = {"audio.pitch_spread=0"}});
    std::set<std::vector<float>> heard;
    const auto all_differ = [&](const auto&... events) {
        for (const Samples& samples : {seat.hear(events)...}) {
            CAPTURE(heard.size());
            CHECK(peak(samples) > 0.02F);
            std::vector<float> left;
            std::ranges::transform(samples, std::back_inserter(left), &Stereo::left);
            CHECK(heard.insert(left).second);
        }
    };
    all_differ(shot(Team::player, "rifle"), shot(Team::player, "spread"), shot(Team::player, "beam"),
               shot(Team::player, "grenade"), shot(Team::enemy, "rifle"), shot(Team::enemy, "rifle", {1, 1}),
               centred<Impacted>(), Dug{middle}, centred<Telegraphed>(), Telegraphed{{}, "bomb", middle},
               centred(&Spawned::kind, "bomb"), centred<Blasted>());
    all_differ(wound("player", Role::player), wound("green_soldier", Role::foe), wound("drum", Role::goal),
               wound("splitter", Role::foe), Exploded{"player", middle}, Exploded{"drum", middle},
               Exploded{"shard", middle});
    all_differ(centred<Jumped>(), centred<Landed>(), Respawn{}, centred<Opened>(), centred<Refused>(),
               centred(&Collected::item, "health"), centred(&Collected::item, "keycard"),
               centred(&Collected::item, "beam_gun"), SoundRequested{"menu_back", middle});
    all_differ(boss_in_phase(1), boss_in_phase(2), WaveStarted{}, WaveCleared{}, GameOver{}, MissionComplete{});
}

TEST_CASE("the last drum is heard to open the way, and the end of a boss is not") {
    Listener seat;
    CHECK(peak(seat.hear(GoalsChanged{.goals = 0})) > 0.02F);
    CHECK(peak(seat.hear(GoalsChanged{.goals = 1})) == 0);
    CHECK(peak(seat.hear(GoalsChanged{.goals = 0, .way_open = true})) == 0);
}

TEST_CASE("a sound comes from its side of the screen, and fades to nothing beyond it") {
    Listener seat;
    seat.view = screen.moved({1000, 0});
    const auto from = [&](int x, int y = middle.y) { return peaks(seat.hear(Opened{{}, "door", {1000 + x, y}})); };
    CHECK(from(0).left > 2 * from(0).right);
    CHECK(from(639).right > 2 * from(639).left);
    CHECK(from(middle.x).left == from(middle.x).right);
    CHECK(from(720).right == doctest::Approx(from(639).right / 2).epsilon(0.02));
    CHECK(from(900).right == 0);
    CHECK(from(middle.x, -200).left == 0);
}

TEST_CASE("the music follows the title, the theme, the boss and the ending, also back through a rewind") {
    for (const char* theme : {"outpost", "refinery", "mine"}) {
        Level level = level_from_drawing("P");
        level.theme = theme;
        CHECK(Seat({"audio"}, level).frame().mixer->music().view() == theme);
    }
    Seat seat({"audio"}, level_from_drawing("P"));
    seat.room.run(10).publish(boss_in_phase(1));
    CHECK(seat.frame().mixer->music() == "boss");
    seat.room.send(Rewind{.ticks = Ticks{8}}).run(1);
    CHECK(seat.frame().mixer->music() == "outpost");
    seat.room.publish(MissionComplete{});
    CHECK(seat.frame().mixer->music().empty());
    CHECK(seat.announce(MenuShown{Page::ending}).mixer->music() == "ending");
    seat.room.announce(MenuShown{Page::title}).send(Reset{.mode = Mode::demo}).run(1);
    CHECK(seat.frame().mixer->music() == "title");
    CHECK(sounds_in(game_folder() / "resources/music").size() == 6);
}

TEST_CASE("voices across each transition") {
    Listener seat;
    const auto voices_after = [&](double seconds) {
        listen(*seat.frame().mixer, seconds);
        return seat.mixer->busy_voices();
    };
    seat.room.run(5).publish(Exploded{"drum", middle}, Exploded{"player", middle});
    REQUIRE(voices_after(0.05) == 2);

    SUBCASE("a pause holds the world's sounds, but not the menu's, and they go on after it") {
        seat.announce(PauseRequested{true});
        seat.announce(MenuResponded{});
        CHECK(voices_after(0.01) == 3);
        CHECK(voices_after(5) == 2);
        CHECK(peak(listen(*seat.mixer, 0.1)) == 0);
        seat.announce(PauseRequested{false});
        CHECK(peak(listen(*seat.frame().mixer, 0.1)) > 0.05F);
        CHECK(voices_after(5) == 0);
    }
    SUBCASE("a Reset ends them, and those that wait for a frame") {
        seat.room.publish(centred<Opened>()).send(Reset{}).run(1);
        CHECK(voices_after(0.05) == 0);
    }
    SUBCASE("a rewind ends them, and has one sound of its own") {
        seat.room.send(Rewind{.ticks = Ticks{1}}).publish(centred<Opened>());
        CHECK(voices_after(0.05) == 1);
        CHECK(voices_after(0.3) == 0);
    }
    SUBCASE("nothing outlasts a death and the game's end") {
        seat.room.publish(Respawn{}, GameOver{});
        CHECK(voices_after(5) == 0);
    }
    SUBCASE("a demo is silent") {
        seat.room.send(Reset{.mode = Mode::demo}).publish(centred<Opened>());
        CHECK(voices_after(0.05) == 0);
    }
}

TEST_CASE("the title's other pages pause the demo, but neither the music nor their own sounds") {
    Listener seat({"audio", "controls", "menu"});
    seat.announce(SettingsChanged{}).open_title().tap({"up", "up", "enter"});
    REQUIRE(seat.paused());
    listen(*seat.frame().mixer, 2);
    CHECK(seat.mixer->music() == "title");
    CHECK(seat.mixer->busy_voices() == 0);
    CHECK(peak(listen(*seat.mixer, 0.5)) > 0.02F);
    CHECK(seat.tap({"down"}).frame().mixer->busy_voices() == 1);
    listen(*seat.mixer, 2);
    CHECK(seat.mixer->busy_voices() == 0);
    CHECK_FALSE(seat.tap({"escape"}).paused());
}

TEST_CASE("ticks that are simulated again are silent") {
    Listener seat({"audio", "player", "terrain", "weapons"}, level_from_drawing("P. ##"));
    seat.room.game().simulation().muted([&] { seat.room.hold({Button::fire}).run(2); });
    CHECK(seat.frame().mixer->busy_voices() == 0);
    CHECK(seat.wait(0.2).mixer->busy_voices() > 0);
}

TEST_CASE("a real fight at full volume neither clips nor clicks, through pauses, rewinds and Resets") {
    constexpr auto pit = R"(
        #..y....r....B....s...y..#
        #........................#
        #........................#
        #.d.g.d..b..P..g.d.d.b.g.#
        ##%%%%%%%%%%%%%%%%%%%%%%##
        ##########################)";
    Listener seat({"audio", "bullets", "enemies", "mission", "player", "props", "terrain", "weapons"},
                  level_from_drawing(pit));
    seat.announce(SettingsChanged{.sound_percent = 100, .music_percent = 100});
    Monkey monkey(1);
    float loudest = 0;
    std::size_t most_voices = 0;
    double step_at_seams = 0;
    double step_within = 0;
    for (int frame = 1; frame <= 1200; ++frame) {
        monkey.feed(seat.room.game());
        if (frame % 300 == 0) {
            seat.room.send(Reset{});
        } else if (frame % 170 == 0) {
            seat.room.send(Rewind{.ticks = Ticks{20}});
        } else if (frame % 100 == 50 || frame % 100 == 60) {
            seat.announce(PauseRequested{frame % 100 == 50});
        }
        const Samples samples = listen(*seat.frame().mixer, 1.0 / ticks_per_second);
        loudest = std::max(loudest, peak(samples));
        most_voices = std::max(most_voices, seat.mixer->busy_voices());
        // What a frame changes is heard from the second block on, since the limiter holds one back.
        const auto step_into = [&](std::size_t at) { return std::abs(samples[at].left - samples[at - 1].left); };
        step_at_seams = std::max<double>(step_at_seams, step_into(block_length));
        for (std::size_t at = block_length + 20; at < samples.size(); at += 100) {
            step_within = std::max<double>(step_within, step_into(at));
        }
    }
    CHECK(most_voices >= 8);
    CHECK(loudest > 0.5F);
    CHECK(loudest <= Limiter::ceiling + 0.001F);
    CHECK(step_at_seams <= step_within);
}

} // namespace
} // namespace signalfire
