// The DuckDB recipes in DuckDB, and the report in Chromium. Both programs must be on the PATH.
#include "core/text/files.hpp"
#include "tests/support/packed.hpp"
#include "tests/tools/trace/samples.hpp"

#include <doctest/doctest.h>
#include <unistd.h>

using namespace signalfire;

namespace {

/// What tests/tools/trace/visit.html sees in the report of `traces`, as JSON in the file `seen`.
void visit_report(const Desk& desk, const std::string& traces) {
    copy(game_folder() / "tests/tools/trace/visit.html", desk.folder());
    desk.answer("trace report " + traces + " -o report.html");
    desk.answer(
        std::string("timeout 120 chromium --headless --disable-gpu --disable-quic --no-first-run ") +
        "--disable-background-networking --disable-component-update --disable-sync --user-data-dir=profile " +
        (geteuid() == 0 ? "--no-sandbox " : "") +
        "--allow-file-access-from-files --window-size=1400,1000 --virtual-time-budget=20000 "
        "--dump-dom \"file://$PWD/visit.html\" | sed -n 's/.*<output>\\(.*\\)<\\/output>.*/\\1/p' | base64 -d >seen");
}

std::string seen(const Desk& desk, const std::string& path) {
    return desk.answer("jq -c '" + path + "' seen");
}

} // namespace

TEST_CASE("the DuckDB recipes agree with summary, on compressed and torn traces with rewinds") {
    const Desk desk;
    desk.write("traces/ann/game.ndjson.zst", as_zstd(real_game().substr(0, real_game().size() - 20)));
    desk.write("traces/story.jsonl",
               five_runs() + R"({"seq":39,"tick":3000,"run":"run5","event":"Died","kind":"player","x)");
    for (const std::string no_trace : {"story.jsonl.zst.part", "story.jsonl.bak", ".story.jsonl", "story.json"}) {
        desk.write("traces/" + no_trace, five_runs());
    }
    desk.answer(recipe("# Make the views"));
    const auto cooked = [&](const char* title, const std::string& shape) {
        desk.write("query.sql", recipe(title));
        return desk.answer("duckdb traces.duckdb -json <query.sql | jq -c 'map(" + shape + ") | sort'");
    };
    const auto summary = [&](const std::string& shape) {
        return desk.answer("trace summary traces --json | jq -c '[.groups | to_entries[] | .key as $who | "
                           ".value.levels | to_entries[] | .key as $level | .value | " +
                           shape + "] | sort'");
    };
    CHECK(cooked("-- Completion", "[.who, .level, .runs, .completed, (.deaths | tonumber)]") ==
          summary("[$who, $level, .runs, .completed, .deaths]"));
    CHECK(cooked("-- Killers", "[.who, .level, .killer, .deaths]") ==
          summary(".killers | to_entries[] | [$who, $level, .key, .value]"));
    CHECK(cooked("-- Deadliest", "[.[]]") == R"([["yard",64,0,1]])");
    CHECK(cooked("-- Shots that wounded", R"(select(.kind == "sniper") | [.[]])") == R"([["sniper",1,0.5]])");
    CHECK(desk.answer("duckdb traces.duckdb -csv -noheader 'SELECT sum(ticks) FROM runs'") ==
          desk.answer("trace summary traces --json | jq .ticks"));
}

TEST_CASE("the DuckDB views have the fields of an event that comes once, late in a long trace") {
    const Desk desk;
    desk.answer(R"(mkdir traces; { head -n 1 game.jsonl
        seq 60000 | sed 's/.*/{"seq":&,"tick":0,"run":"a","event":"Moved"}/'
        echo '{"seq":60001,"tick":0,"run":"a","event":"Entered","zone":"rare"}'; } >traces/long.jsonl)");
    desk.answer(recipe("# Make the views"));
    CHECK(desk.answer("duckdb traces.duckdb -csv -noheader 'SELECT max(zone), count(*) FROM events'") == "rare,60002");
}

TEST_CASE("the report draws a real level, and a click on a death shows the chain that why gives") {
    const Desk desk;
    visit_report(desk, "game.jsonl");
    CHECK(seen(desk, "[.requests, .scripts, .open_at_first, .open_at_last, .overflows]") == "[0,0,0,0,false]");
    CHECK(seen(desk, ".layers") == R"({"deaths":[true,false],"damage":[true,false],"paths":[true,false]})");
    CHECK(seen(desk, ".map_width") == desk.answer("sed -n 2p game.jsonl | jq '.map.tiles[0] | length * 16'"));
    CHECK(seen(desk, "[.pins, .lanes, .killers[0]]") ==
          desk.answer("trace summary game.jsonl --json | jq -c '.groups.script | [.deaths, .runs, "
                      "(.killers | keys_unsorted[0])]'"));
    CHECK(seen(desk, ".chain") == desk.answer("trace why game.jsonl --json | jq -sc 'map(.event)'"));
}

TEST_CASE("in the report, each group has a tab, and text from a trace stays text") {
    const Desk desk;
    const std::string evil = "</title></svg><img src=x onerror=alert(1)><script>alert(1)</script>&amp;";
    std::string story = five_runs();
    for (const std::string word : {"sniper", "yard", "gate", "rifle", "Sighted", "run1", "bolt", "game_over"}) {
        for (std::size_t at = story.find(word); at != std::string::npos; at = story.find(word, at)) {
            story.replace(at, word.size(), evil);
        }
    }
    desk.write("<b>.jsonl", story);
    visit_report(desk, "'<b>.jsonl'");
    CHECK(seen(desk, "[.requests, .scripts, .images]") == "[0,0,0]");
    CHECK(seen(desk, "[.killers[0], .chain[0]] | unique") == "[\"" + evil + "\"]");
    CHECK(seen(desk, ".tabs") == R"([["Players 3","3"],["Assisted players 1","1"],["Demos 1","1"]])");
}
