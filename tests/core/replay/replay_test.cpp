#include "core/level/level_json.hpp"
#include "core/replay/replay.hpp"
#include "core/text/files.hpp"
#include "core/trace/script.hpp"
#include "tests/core/replay/yard.hpp"
#include "tests/support/broken_laws.hpp"
#include "tests/support/packed.hpp"
#include "tests/support/program.hpp"

#include <doctest/doctest.h>

#include <clocale>

namespace signalfire {
namespace {

struct Replayed : Verdict {
    std::string notices;
};

Replayed replayed(std::string_view trace, const RuleChanges& changes = {}, Audience audience = Audience::none) {
    static const GameSetup today = load_setup({}, shared_atlas());
    const Scratch scratch;
    std::string notices;
    const auto note = [&](std::string_view notice) { notices.append(notice) += '\n'; };
    const Verdict verdict = Replay(scratch.write("trace", trace), today, note, changes, audience).finish();
    return {verdict, notices};
}

std::string refusal_of(std::string_view trace) {
    return refusal([&] { replayed(trace); });
}

std::string replaced(std::string text, std::string_view old, std::string_view with) {
    const std::size_t at = text.find(old);
    REQUIRE_MESSAGE(at != std::string::npos, old);
    return text.replace(at, old.size(), with);
}

std::string filtered(std::string_view trace, const Arguments& tool) {
    const Scratch scratch;
    Arguments arguments = tool;
    arguments.push_back(scratch.write("trace.jsonl", trace));
    const Finished finished = run(arguments);
    REQUIRE(finished.status == 0);
    return finished.out;
}

std::string trimmed(std::string_view trace) {
    return filtered(trace, {"signalfire-trace", "trim", "-o", "/dev/stdout"});
}

/// Fires and runs from tick 10, jumps at 400, and restarts at 700.
std::string short_trace(const GameSetup& setup = load_setup({}, shared_atlas())) {
    return trace_of(setup, yard(), 7, 800, [](Game& game) {
        if (game.now() == 10) {
            game.send(Input{{Button::right, Button::fire}});
        } else if (game.now() == 60) {
            game.send(Input{});
        } else if (game.now() == 400) {
            game.send(Input{{Button::jump}});
        } else if (game.now() == 700) {
            game.send(Reset{});
        }
    });
}

TEST_CASE("200 monkey runs with deaths, Resets and rewinds replay identically, and twice in one process") {
    const GameSetup setup = deadly_rules();
    const std::array levels{yard(), yard(), yard(), load_level("outpost"), load_level("mine")};
    std::map<std::string_view, int> runs_with{{R"("kind":"player","source")", 0},
                                              {R"("event":"Rewind")", 0},
                                              {R"("reason":"restart")", 0},
                                              {R"("event":"GameOver")", 0}};
    for (std::uint32_t seed = 1; seed <= 200; ++seed) {
        CAPTURE(seed);
        const std::string trace = monkey_trace(setup, levels[seed % levels.size()], seed, 900);
        const Replayed first = replayed(trace);
        const Replayed second = replayed(trace, {}, seed % 4 == 0 ? Audience::present : Audience::none);
        REQUIRE_MESSAGE(first.agrees(), describe(first));
        REQUIRE_MESSAGE(second.agrees(), describe(second));
        REQUIRE(first.verified_ticks == 900);
        REQUIRE(first.checksums == 4);
        REQUIRE(first.events == second.events);
        REQUIRE(first.notices.empty());
        for (auto& [text, runs] : runs_with) {
            runs += trace.find(text, trace.find('\n')) == std::string::npos ? 0 : 1;
        }
    }
    for (const auto& runs : runs_with) {
        CAPTURE(runs.first);
        CHECK(runs.second >= 15);
    }
}

TEST_CASE("traces with rewinds obey the laws, and verify when trimmed") {
    for (std::uint32_t seed = 1; seed <= 4; ++seed) {
        const Scratch scratch;
        const std::string trace = monkey_trace(deadly_rules(), yard(), seed, 4000);
        const auto broken = broken_laws(scratch.write("trace.jsonl", trace));
        CHECK_MESSAGE(broken.empty(), broken.front());
        const Replayed verdict = replayed(trimmed(trace));
        CHECK(verdict.agrees());
        CHECK(verdict.verified_ticks == 4000);
    }
}

TEST_CASE("one changed command is found at the first event that it changes") {
    const std::string changed = replaced(short_trace(), R"("held":["jump"])", R"("held":["fire"])");
    const Replayed whole = replayed(changed);
    REQUIRE(whole.parting);
    CHECK(whole.parting->tick == 400);
    CHECK_MENTIONS(whole.parting->first, R"("event":"Jumped")");
    CHECK_MENTIONS(whole.parting->second, R"("event":"Triggered")");

    const Replayed cut_down = replayed(trimmed(changed));
    REQUIRE(cut_down.parting);
    CHECK(cut_down.parting->since == 300);
    CHECK(cut_down.parting->tick == 600);
}

TEST_CASE("a changed seed, map, setting, event, checksum or outcome is found too") {
    const std::string trace = short_trace();
    for (const auto& [old, with] : std::map<std::string, std::string>{{"##############.", "..............."},
                                                                      {R"("run_speed":120)", R"("run_speed":121)"},
                                                                      {R"("event":"Moved")", R"("event":"Strolled")"},
                                                                      {R"("full_life":5,)", R"("full_life":6,)"},
                                                                      {R"(,"hash":")", R"(,"hash":"0)"}}) {
        CAPTURE(with);
        CHECK_FALSE(replayed(replaced(trace, old, with)).agrees());
    }
    CHECK_FALSE(replayed(trimmed(replaced(trace, R"("outcome":"quit")", R"("outcome":"complete")"))).agrees());
    const std::string bursts =
        trace_of(load_setup({}, shared_atlas()), level_from_drawing(".P.....g.\n#########"), 7, 900, [](Game&) {});
    CHECK_FALSE(replayed(replaced(bursts, R"("seed":7)", R"("seed":8)")).agrees());
}

TEST_CASE("a trace verifies however other tools have laid it out") {
    const std::string trace = short_trace();
    const std::int64_t events = replayed(trace).events;
    std::string spaced = "\xef\xbb\xbf";
    for (const char letter : filtered(trace, {"jq", "-cS", "."})) {
        spaced += letter == '\n' ? " \r\n\r\n" : std::string(1, letter);
    }
    const Replayed verdict = replayed(replaced(spaced, R"("amount":1,)", R"( "amount" : 1.0 ,)"));
    CHECK_MESSAGE(verdict.agrees(), describe(verdict));
    CHECK(verdict.events == events);

    const auto by_hand = R"(select(.event | test("^(TraceStarted|LevelLoaded|Reset|Input|Checksum)$")))";
    CHECK(replayed(filtered(trace, {"jq", "-c", by_hand})).verified_ticks == 800);
}

TEST_CASE("a trace that stops anywhere verifies as far as it goes, and a torn line is a notice") {
    const std::string trace = short_trace();
    const std::size_t restart = trace.find(R"("event":"RunEnded")");
    for (const std::size_t from : {trace.find(R"("event":"Spawned")"), restart - 400, trace.size() - 700}) {
        for (std::size_t size = from; size < from + 700; size += 61) {
            const Replayed verdict = replayed(trace.substr(0, size));
            CHECK_MESSAGE(verdict.agrees(), describe(verdict));
            CHECK(verdict.notices.empty() == (trace[size - 1] == '\n' || trace[size] == '\n'));
        }
    }
    CHECK_MENTIONS(replayed(trace.substr(0, restart)).notices, "the last line is torn");
    const std::string cut_down = trimmed(trace);
    CHECK_MENTIONS(describe(replayed(cut_down.substr(0, cut_down.find(R"("event":"RunEnded")")))),
                   "Verified up to tick 600");
}

TEST_CASE("a what-if gives the first difference and both outcomes, from a trimmed trace too") {
    const std::string trace = trace_of(load_setup({}, shared_atlas()), level_from_drawing(".P...^^^#\n#########"), 1,
                                       300, [](Game& game) { game.send(Input{{Button::right}}); });
    const RuleChanges frail{{parse_assignment("player.lives=1"), parse_assignment("terrain.spike_damage=5")}};
    for (const std::string& form : {trace, trimmed(trace)}) {
        const Replayed verdict = replayed(form, frail);
        CHECK_FALSE(verdict.parting);
        REQUIRE(verdict.what_if->parting);
        CHECK(verdict.what_if->parting->tick == 0);
        CHECK_MENTIONS(verdict.what_if->parting->second, R"("lives":1)");
        CHECK_MENTIONS(describe(verdict), "recorded: room, still going at 0:05, score 0, 0 deaths");
        CHECK_MENTIONS(describe(verdict), "what if:  room, game over at 0:01, score 0, 1 death");
    }
    CHECK(replayed(trace, {.without = {"hud", "enemies"}}).agrees());
    CHECK_FALSE(replayed(trace, {.without = {"terrain"}}).agrees());
    CHECK_MENTIONS(refusal([&] { replayed(trace, {{parse_assignment("player.lifes=1")}}); }), "did you mean");
}

TEST_CASE("changes of config, difficulty and level replay, and a what-if outlasts them") {
    const std::string trace = trace_of(load_setup({}, shared_atlas()), yard(), 1, 400, [](Game& game) {
        if (game.now() == 100) {
            game.send(ConfigChanged{{config_to_json(load_config({.assignments = {"player.lives=7"}}))}});
            game.send(Reset{});
        } else if (game.now() == 200) {
            game.send(Reset{.level = {"outpost"}, .difficulty = Name(difficulties().back())});
        }
    });
    CHECK_MENTIONS(trace, R"("lives":7})");
    CHECK(replayed(trace).agrees());

    const Scratch scratch;
    Replay replay(scratch.write("trace", trace), load_setup({}, shared_atlas()), {},
                  {{parse_assignment("player.lives=5")}});
    replay.finish();
    CHECK(replay.game().simulation().config().at("player").settings.at("lives").value == decltype(Setting::value){5.0});
}

TEST_CASE("a game that was played without a module replays without it") {
    CHECK(replayed(short_trace(load_setup({.without = {"enemies", "hud"}}, shared_atlas()))).agrees());
}

TEST_CASE("a trace from another release opens, and says what this one lacks and where they part") {
    std::string trace = replaced(short_trace(), R"("version":")", R"("version":"9.)");
    trace = replaced(trace, R"("modules":[)", R"("modules":[{"name":"weather","kind":"gameplay"},)");
    trace = replaced(trace, R"("config":{)", R"("config":{"weather":{"wind":3},)");
    trace = replaced(trace, R"("coyote_time":)", R"("wall_jumps":)");
    trace = replaced(trace, R"("events":{)", R"("events":{"Taunt":{"class":"command","fields":{}},)");
    trace = replaced(trace, R"("held":[])", R"("held":[],"pressure":1)");
    trace.insert(trace.find('\n'), "\n{\"seq\":1,\"tick\":0,\"event\":\"Taunt\"}");
    trace = replaced(trace, R"("event":"Jumped")", R"("event":"Jumped","double":false)");
    const Replayed verdict = replayed(trace);
    CHECK_MENTIONS(verdict.notices, "no module 'weather'");
    CHECK_MENTIONS(verdict.notices, "unknown key 'motion.wall_jumps'");
    CHECK_MENTIONS(verdict.notices, "no command 'Taunt'");
    CHECK_MENTIONS(describe(verdict), "diverges from the trace at tick 400");
    CHECK_MENTIONS(describe(verdict), "from release 9.");
    CHECK(verdict.results.size() == 2);
}

TEST_CASE("a replay opens no level that it names, and refuses what is not a sound trace") {
    const std::string trace = short_trace();
    const std::string header = trace.substr(0, trace.find('\n') + 1);
    for (const std::string& level : {std::string("outpost"), (game_folder() / "resources/levels/mine.tmx").string()}) {
        const std::string reset = R"({"seq":1,"tick":0,"event":"Reset","level":")" + level + "\"}";
        CHECK_MENTIONS(refusal_of(header + reset), "which no LevelLoaded has brought");
    }
    CHECK_MENTIONS(refusal_of(""), "not a trace");
    CHECK_MENTIONS(refusal_of(header), "nothing to replay");
    CHECK_MENTIONS(refusal_of(R"({"tick":0,"event":"Reset"})"), "--script");
    CHECK_MENTIONS(refusal_of(trace + trace), "a second trace begins here");
    CHECK_MENTIONS(refusal_of(replaced(trace, R"("event":"Reset")", "oops")), "trace:3: not JSON");
    CHECK_MENTIONS(refusal_of(replaced(trace, R"("tick":400,)", R"("tick":1,)")), "tick 1 comes after");
    CHECK_MENTIONS(refusal_of(replaced(trace, R"("held":["jump"])", R"("held":["fly"])")), "'held' cannot be 'fly'");
    CHECK_MENTIONS(refusal_of(trace + R"({"seq":9999,"tick":999999999,"event":"Input"})"), "a replay has at most");
}

TEST_CASE("a decimal-comma locale changes nothing") {
    const Scratch locales;
    REQUIRE(run({"localedef", "-i", "de_DE", "-f", "UTF-8", locales / "de_DE.UTF-8"}).status == 0);
    const auto play = [] { return monkey_trace(deadly_rules(), load_level("refinery"), 5, 900); };
    const std::string plain = play();

    setenv("LOCPATH", locales.folder().c_str(), 1);
    const std::locale before = std::locale::global(std::locale("de_DE.UTF-8"));
    const std::string point = std::localeconv()->decimal_point;
    const std::string german = play();
    const bool plain_replays = replayed(plain).agrees();
    std::locale::global(before);
    unsetenv("LOCPATH");

    CHECK(point == ",");
    CHECK(plain_replays);
    CHECK(replayed(german).agrees());
    CHECK(replayed(german).results == replayed(plain).results);
    CHECK(german.size() == plain.size());
}

TEST_CASE("a replay's levels, commands and ticks are limited") {
    const std::string trace = short_trace();
    const std::string start = trace.substr(0, trace.find('\n', trace.find(R"("event":"Reset")")) + 1);
    const std::string map = level_to_json(level_from_drawing("P\n#"));
    std::string levels = start;
    for (int number = 2; number <= 256; ++number) {
        levels += R"({"seq":3,"tick":0,"event":"LevelLoaded","level":")" + std::to_string(number) + R"(","map":)";
        levels += map + "}\n";
    }
    CHECK(refusal_of(levels) == "accepted");
    CHECK_MENTIONS(refusal_of(replaced(levels + levels.substr(start.size()), R"("level":"2")", R"("level":"257")")),
                   "at most 256 levels");

    const auto padded = [&](std::string_view event, int count, int ticks_apart) {
        std::string packed = as_zstd(start);
        Random random(1);
        std::string noise(4000, ' ');
        for (int i = 1; i <= count; ++i) {
            // Noise keeps the file within the limit on unpacking.
            std::ranges::generate(noise, [&] { return static_cast<char>(random.between('a', 'z')); });
            packed += as_zstd(R"({"seq":3,"tick":)" + std::to_string(i * ticks_apart) + R"(,"event":")" +
                              std::string(event) + R"(","noise":")" + noise + '"' + std::string(megabyte, ' ') + "}\n");
        }
        return packed;
    };
    CHECK_MENTIONS(refusal_of(padded("Input", 256, 1)), "trace:259: the commands pass the limit of 256 MB");
    CHECK_MENTIONS(refusal_of(padded("Moved", 64, 0)), "trace:67: one tick passes the limit of 64 MB");
}

TEST_CASE("a script's mistake is refused with its line") {
    Game game(load_setup({}, shared_atlas()));
    const std::map<std::string, std::string> mistakes{
        {R"({"tick":1000000001,"event":"Reset"})", "'tick' must be a whole number from 0 to 1000000000"},
        {R"({"tick":4,"event":"Reset"})", "tick 4 comes after tick 5"},
        {R"({"tick":5,"event":"Reset","sead":1})", "Reset has no field 'sead'; did you mean 'seed'?"},
        {R"({"tick":5,"event":"Reset","seed":1,"seed":2})", "'seed' is given twice"},
        {R"({"tick":5,"event":"Reset"},)", "expected one JSON object a line"}};
    for (const auto& [line, cause] : mistakes) {
        const Scratch scratch;
        const auto file = scratch.write("script", "{\"tick\":5,\"event\":\"Input\"}\n\n" + line);
        CHECK_MENTIONS(refusal([&] { Script::read(file, game.simulation().vocabulary()); }), "script:3: " + cause);
    }
}

} // namespace
} // namespace signalfire
