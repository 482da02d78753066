// Going back in time: Rewind, snapshots, and the viewer's seeking.
#include "core/bus/recent.hpp"
#include "core/events/combat.hpp"
#include "core/replay/playback.hpp"
#include "core/replay/replay.hpp"
#include "core/replay/timeline.hpp"
#include "tests/core/replay/yard.hpp"
#include "tests/support/scratch.hpp"

#include <doctest/doctest.h>

namespace signalfire {
namespace {

/// Each gameplay event of the next ticks, without its numbers.
std::string play_on(Game& game, std::string& heard, std::uint32_t seed, int ticks) {
    heard.clear();
    Monkey monkey(seed);
    for (int tick = 0; tick < ticks; ++tick) {
        monkey.feed(game);
        game.tick();
    }
    return heard;
}

struct Overheard {
    explicit Overheard(GameSetup setup) : game(std::move(setup)) {
        game.host().on_any([this](const Envelope& envelope) {
            if (std::string line; envelope.event_class == EventClass::gameplay && !game.host().muted()) {
                heard += envelope.type->name + std::to_string(game.simulation().run_time().count);
                heard += writer.append(line, envelope, 0, "");
            }
        });
    }

    Game game;
    LineWriter writer;
    std::string heard;
};

TEST_CASE("a rewind equals never having played those ticks, in events and in what is drawn") {
    GameSetup setup = deadly_rules();
    setup.obeys_modules = false;
    int deaths_undone = 0;
    for (std::uint32_t seed = 1; seed <= 40; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const int kept = random.between(1, 200);
        const int undone = random.between(1, 400);
        Overheard straight(setup);
        Overheard rewound(setup);
        for (Overheard* each : {&straight, &rewound}) {
            start(each->game, yard(), seed);
            play_on(each->game, each->heard, seed, kept);
            each->game.send(Input{});
        }
        const std::string detour = play_on(rewound.game, rewound.heard, ~seed, undone);
        deaths_undone += detour.find("BlackedOut") == std::string::npos ? 0 : 1;

        // In one leap, or as the key does it: three ticks back and one forward.
        rewound.game.send(Input{});
        int left = undone;
        for (; seed % 2 == 0 && left > 3; left -= 2) {
            rewound.game.send(Rewind{.ticks = Ticks{3}});
            rewound.game.tick();
        }
        rewound.game.send(Rewind{.ticks = Ticks{left}});
        rewound.game.tick();
        straight.game.tick();
        REQUIRE(rewound.game.simulation().run_time() == straight.game.simulation().run_time());
        for (int part = 0; part < 3; ++part) {
            REQUIRE((all_quads(rewound.game) == all_quads(straight.game)));
            REQUIRE(play_on(rewound.game, rewound.heard, seed + 1, 100) ==
                    play_on(straight.game, straight.heard, seed + 1, 100));
        }
    }
    CHECK(deaths_undone >= 5);
}

TEST_CASE("a rewind reaches exactly 30 s back, never past a Reset, and marks the run as assisted") {
    Room room({"player", "terrain"}, ".P.\n###");
    const auto rewind = [&](int ticks) {
        return room.send(Rewind{.ticks = Ticks{ticks}}).run_until<Rewind>().ticks->count;
    };
    room.run(2500);
    CHECK(rewind(100) == 100);
    CHECK(rewind(5000) == 1701);
    CHECK(rewind(5000) == 1);
    CHECK(rewind(-5) == 0);
    CHECK(room.send(Reset{}).run_until<RunEnded>().assisted);
    room.run(9);
    CHECK(rewind(5000) == 10);
    room.send(Reset{}).send(Rewind{.ticks = Ticks{50}}).run(20);
    const auto ended = room.send(Reset{}).run_until<RunEnded>();
    CHECK_FALSE(ended.assisted);
    CHECK(ended.run_tick == Ticks{20});
}

TEST_CASE("a rewind names the events that it voids, and may be asked for by them") {
    Room room({"player", "terrain"}, ".P.\n###");
    room.run(50).hit("player", 99);
    const auto died = room.events<Died>().at(0);
    const auto back = room.run(20).send(Rewind{.to_seq = Seq{died.seq.value - 1}}).run_until<Rewind>();
    CHECK(back.ticks == Ticks{21});
    CHECK(*back.to_seq < room.events<Hit>().at(0).seq);
    CHECK(room.bodies("player").size() == 1);
}

TEST_CASE("a snapshot goes on as its game would have, in another game too") {
    GameSetup setup = deadly_rules();
    setup.obeys_modules = false;
    Overheard first(setup);
    Overheard second(setup);
    start(first.game, yard(), 2);
    play_on(first.game, first.heard, 2, 90);
    Game::Moment moment;
    first.game.save(moment, Ticks{40});
    const auto go_on = [&](Overheard& each) {
        each.game.send(Rewind{.ticks = Ticks{40}});
        std::string heard = play_on(each.game, each.heard, 3, 300);
        each.game.send(Reset{});
        return heard + play_on(each.game, each.heard, 4, 100);
    };
    const std::string original = go_on(first);
    for (Overheard* each : {&first, &second, &second}) {
        each->game.restore(moment);
        CHECK(go_on(*each) == original);
    }
}

TEST_CASE("a seek shows what playing up to that tick does, through rewinds, Resets and changes of config") {
    constexpr int length = 6000;
    WildMonkey monkey(11, 500);
    std::map<std::int64_t, std::vector<Quad>> seen;
    const std::string trace =
        trace_of(load_setup({.assignments = {"player.life=1"}}, shared_atlas()), yard(), 11, length, [&](Game& game) {
            if (game.now() % 97 == 1) {
                seen[game.now()] = all_quads(game);
            }
            if (game.now() == 3000) {
                game.send(
                    ConfigChanged{{config_to_json(load_config({.assignments = {"player.motion.run_speed=200"}}))}});
            }
            monkey.feed(game);
        });
    const Scratch scratch;
    Replay replay(scratch.write("trace", trace), load_setup({}, shared_atlas()), {});
    REQUIRE(replay.finish().agrees());
    CHECK_FALSE(replay.deaths().empty());

    Playback playback(replay.setup_to_show(), Script(replay.commands()), length);
    CHECK(playback.now() == 1);
    Random random(1);
    for (int seek = 0; seek < 120; ++seek) {
        const auto& [tick, quads] = *std::next(seen.begin(), random.between(0, static_cast<int>(seen.size()) - 1));
        playback.seek(tick - random.between(0, 150));
        while (playback.now() < tick) {
            playback.step();
        }
        INFO(playback.now());
        REQUIRE((all_quads(playback.game()) == quads));
    }
    playback.seek(length + 50);
    playback.step();
    CHECK(playback.now() == length);

    const RecentEvents& recent = playback.game().host().recent();
    REQUIRE_FALSE(recent.latest(1).empty());
    playback.seek(1);
    CHECK(recent.latest(1).empty());
}

TEST_CASE("the viewer's keys pause, step, change speed and seek") {
    Mixer mixer;
    Transport transport({.length = 6000, .deaths = {1000, 4000}});
    std::int64_t now = 2000;
    const auto press = [&](Name key) {
        const std::array<KeyChange, 2> tap{{{key, true}, {key, false}}};
        return now = transport.steer({.mixer = mixer, .keys = tap}, {}, now).value_or(now);
    };
    CHECK(press("space") == 2000);
    CHECK(transport.paused());
    press("space");
    CHECK(press(".") == 2001);
    CHECK(transport.paused());
    CHECK(press(",") == 2000);
    CHECK(press("right") == 2300);
    CHECK(press("page down") == 3820);
    CHECK(press("page up") == 820);
    CHECK(press("5") == 3000);
    CHECK(press("home") == 1);
    CHECK(press("left") == 1);
    CHECK(press("end") == 6000);
    CHECK(press("space") == 1);
    for (const double speed : {2, 4, 8, 16, 16}) {
        press("up");
        CHECK(transport.speed() == speed);
    }
    for (const double speed : {8.0, 4.0, 2.0, 1.0, 0.5, 0.25, 0.25}) {
        press("down");
        CHECK(transport.speed() == speed);
    }

    const std::array<KeyChange, 1> hold{{{"right", true}}};
    CHECK(transport.steer({.mixer = mixer, .keys = hold}, {}, 1) == 301);
    CHECK(transport.steer({.mixer = mixer, .seconds = 0.5F}, {}, 301) == 601);
}

TEST_CASE("the timeline follows the mouse, and marks each death") {
    Mixer mixer;
    Transport transport({.length = 6000, .deaths = {3000}});
    CHECK_FALSE(transport.steer({mixer}, screen.centre(), 5));
    CHECK(transport.steer({mixer}, timeline_bar.corner(), 5) == 1);
    CHECK(transport.steer({mixer}, Point{screen.width, 0}, 5) == 6000);
    CHECK(transport.still());

    const auto marks = [&](const Transport& shown) {
        Canvas canvas(shared_atlas());
        draw_timeline(canvas, shown, 1);
        return std::ranges::count_if(canvas.quads(Layer::menu), [](const Quad& quad) {
            return std::abs(quad.corners[0].x - static_cast<float>(timeline_bar.centre().x)) < 4 &&
                   quad.tint.red > 2 * quad.tint.green;
        });
    };
    CHECK(marks(transport) > 0);
    CHECK(marks(Transport({.length = 6000, .deaths = {1000}})) == 0);
}

} // namespace
} // namespace signalfire
