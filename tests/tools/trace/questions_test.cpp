// summary, show, why, diff and check, through the program.
#include "tests/tools/trace/samples.hpp"

#include <doctest/doctest.h>

#include <fstream>

using namespace signalfire;

TEST_CASE("summary tells players, assisted runs and demos apart, and leaves out what was rewound") {
    const Desk desk;
    desk.answer("trace summary story.jsonl --json >summary");
    const auto part = [&](const std::string& path) { return desk.answer("jq -c '" + path + "' summary"); };
    CHECK(part("[.runs, .seconds, .events.Died, .events.Juggled, .modules.circus]") == "[5,50,3,1,1]");
    CHECK(part(".groups | map_values(.runs)") == R"({"play":3,"assisted":1,"demo":1})");
    CHECK(part(".groups.play | [.completion_rate, .outcomes]") ==
          R"([0.3333,{"complete":1,"game_over":1,"unfinished":1}])");
    CHECK(part(".groups.play.levels.yard.killers") == R"({"sniper":1})");
    CHECK(part(".groups.play.weapons | map_values(.accuracy)") == R"({"grenade":1,"rifle":0.5})");
    CHECK(part(".groups.play.levels.yard.funnel | map([.[]])") == R"([["gate",2,0],["tower",1,1]])");
    CHECK(part(".groups.assisted | [.deaths, .weapons.rifle.shots, .weapons.rifle.accurate, .levels.yard.funnel]") ==
          "[0,1,0,[]]");

    const std::string text = desk.answer("trace summary story.jsonl");
    CHECK_MENTIONS(text, "1 trace, 5 runs, 0:50 played, 39 events");
    CHECK_MENTIONS(text, "yard   sniper       1   100%");
}

TEST_CASE("summary of a real game agrees with the jq recipes, though the last line is torn") {
    const Desk desk;
    desk.answer("mkdir traces; truncate -s -20 game.jsonl; gzip -c game.jsonl >traces/game.jsonl.gz");
    const auto summary = [&](const std::string& path) {
        return desk.answer("trace summary traces --json | jq -cS '" + path + "'");
    };
    const auto cooked = [&](const char* title) { return desk.answer("{ " + recipe(title) + "} | jq -cS ."); };
    CHECK(cooked("# Events by type") == summary(".events"));
    CHECK(cooked("# Killers") == summary(".groups.script.killers"));
    CHECK(desk.answer(recipe("# Levels as CSV")) ==
          "\"script\",\"outpost\"," + summary(".runs") + "," + summary(".groups.script.deaths") + ",0");

    const int deaths = std::stoi(summary(".groups.script.deaths"));
    CHECK(deaths > 0);
    CHECK(deaths < std::stoi(desk.answer(R"(grep '"Died"' game.jsonl | grep -c '"kind":"player"')")));
}

TEST_CASE("show filters by event, entity, module, run and tick") {
    const Desk desk;
    const auto seqs = [&](const std::string& filters) {
        return desk.answer("trace show story.jsonl --json " + filters + " | jq -sc 'map(.seq)'");
    };
    CHECK(seqs("--event Died") == "[13,16,32]");
    CHECK(seqs("--event Sighted --event GameOver,Shook") == "[10,18,38]");
    CHECK(seqs("--entity enemies:7") == "[10,11,12,14,15,16]");
    CHECK(seqs("--from 21 --to 30") == "[5,6,7]");
    CHECK(seqs("--from 021 --to 030") == "[5,6,7]");
    for (const std::string slip : {"--module cirkus", "--run zzz", "--from 100 --to 50"}) {
        CHECK_MENTIONS(desk.shell("trace show story.jsonl " + slip).err, "no event passes the filters");
    }
    CHECK(seqs("--module circus") == "[12]");
    CHECK(seqs("--run run2 --event Hit") == "[24]");
    CHECK_MENTIONS(desk.shell("trace show game.jsonl --event died").err, "did you mean 'Died'?");
    desk.answer("trace show game.jsonl --json | cmp - game.jsonl");
}

TEST_CASE("show aligns its lines, colours them only on a terminal, and is quiet when its pipe closes") {
    const Desk desk;
    CHECK(desk.answer("trace show story.jsonl --from 90 --to 91") ==
          "     seq     tick    cause  module     event            fields\n"
          "      11       90       10  core       Fired            kind=sniper source=enemies:7 weapon=bolt\n"
          "      12       91        -  circus     Juggled          balls=[1,{\"a\":2.5}] juggler=enemies:7");
    const std::string on_terminal = "script -qec 'signalfire-trace show story.jsonl' /dev/null";
    CHECK_MENTIONS(desk.answer(on_terminal), "\x1b[1;31mDied");
    CHECK(desk.answer("NO_COLOR=1 " + on_terminal).find('\x1b') == std::string::npos);

    for (const std::string options : {"", "--follow"}) {
        const Finished cut = desk.shell("trace show game.jsonl " + options + " | head -n 1");
        CHECK(cut.status == 0);
        CHECK(cut.err == "");
    }
}

TEST_CASE("show follows a growing trace in whole lines, until the game has packed it away") {
    const Desk desk;
    Program follower({"signalfire-trace", "show", desk / "story.jsonl", "--follow", "--json", "--event", "Shook"});
    wait_until("the old line", [&] { return follower.out().find("3000") != std::string::npos; });
    std::ofstream file(desk / "story.jsonl", std::ios::app);
    file << R"({"seq":39,"tick":3001,"event":"Shook"})" << '\n' << R"({"seq":40,"tick":30)" << std::flush;
    wait_until("the new line", [&] { return follower.out().find("3001") != std::string::npos; });
    file << R"(02,"event":"Shook"})" << '\n' << std::flush;
    remove(desk / "story.jsonl");
    const Finished finished = follower.wait();
    CHECK_MENTIONS(finished.out, R"({"seq":40,"tick":3002,)");
    CHECK(finished.err == "");
}

TEST_CASE("why gives the chain's own lines, root first, for the last death that was not rewound") {
    const Desk desk;
    const std::string chain = desk.answer("sed -n '11,12p; 15,17p' story.jsonl");
    CHECK(desk.answer("trace why story.jsonl --json") == chain);
    CHECK(desk.answer("gzip <story.jsonl | trace why - --json") == chain);
    CHECK(desk.answer("trace why story.jsonl --seq 11 --effects --json | jq -sc 'map(.seq)'") ==
          "[10,11,14,15,16,17,18]");
    CHECK_MENTIONS(desk.answer("trace why story.jsonl"), "     16      120       15  core           Died");

    CHECK(desk.shell("head -n 9 story.jsonl | trace why -").status == 1);
    const Finished absent = desk.shell("trace why story.jsonl --seq 99");
    CHECK(absent.status == 2);
    CHECK_MENTIONS(absent.err, "no event has the seq 99");
}

TEST_CASE("why searches a trace that is too large to read through, and checks the lines that bear on its answer") {
    const Desk desk;
    std::string blanks;
    while (blanks.size() <= 64 << 20) {
        blanks += std::string(1 << 16, ' ') + '\n';
    }
    const auto why = [&](const std::string& trace) {
        desk.write("large", trace);
        return desk.shell("trace why large --json | jq -sc 'map(.seq)'");
    };
    const std::string story = five_runs();
    const std::string last = R"({"seq":40,"tick":3000,"event":"Shook"})";
    const Finished found = why(story + blanks + last + "\n{\"seq");
    CHECK(found.out == "[10,11,14,15,16]\n");
    CHECK_MENTIONS(found.err, "the last line is torn");

    const Finished hidden = why(story + R"({"seq":39,"tick":3000,"event":"Di)" + '\n' + blanks + last);
    CHECK(hidden.status == 2);
    CHECK_MENTIONS(hidden.err, "large:40: not JSON");

    // The last death is in the second trace, and bisecting finds the seqs of its causes in the first.
    const std::size_t cut = story.find(R"({"seq":15,)");
    const Finished joined = why(story.substr(0, cut) + blanks + story.substr(cut) + story);
    CHECK(joined.status == 2);
    CHECK_MENTIONS(joined.err, "seq falls here");
}

TEST_CASE("in a real game, a death by a soldier's shot leads back to the soldier's sighting") {
    const Desk desk;
    const std::string seq = desk.answer(R"(trace show game.jsonl --event Died --json | jq -s 'map(select(
        .kind == "player" and (.source_kind | endswith("soldier")) and .weapon != "touch"))[0].seq')");
    const std::string chain = desk.answer("trace why game.jsonl --json --seq " + seq + " | jq -r .event | xargs");
    CHECK_MESSAGE(chain.starts_with("Sighted"), chain);
    CHECK_MESSAGE(chain.ends_with("Fired Hit Damaged Died"), chain);
}

TEST_CASE("diff compares gameplay only, counts ticks from the Reset, and shows the first difference") {
    const Desk desk;
    const auto game = [](int start, bool shakes, int x) {
        Story story;
        story.add(start, "Reset");
        if (shakes) {
            story.add(start, "Shook");
        }
        story.add(start + 9, "Died", "'x':" + std::to_string(x), story.add(start + 5, "Hit"));
        story.add(start + 12, "Exploded");
        return story.text();
    };
    desk.write("a", game(0, false, 1));
    desk.write("b", game(100, true, 1));
    desk.write("c", game(0, false, 2));
    CHECK(desk.answer("trace diff a b") == "The traces agree on 3 gameplay events.");

    const Finished parted = desk.shell("trace diff a c");
    CHECK(parted.status == 1);
    for (const char* part : {"part after 1 gameplay event.", "x: 1 against 2", "\nc:4\n", "Hit\n>  ", "Exploded"}) {
        CHECK_MENTIONS(parted.out, part);
    }
    CHECK_MENTIONS(desk.shell("head -n 3 a | trace diff a -").out, "> the trace ends");
}

TEST_CASE("diff names the setting that made two real games part") {
    const Desk desk;
    desk.answer("play() { signalfire outpost --headless --monkey --ticks 300 --trace \"$@\"; }\n"
                "play a && play b --without camera && play c --set player.lives=7");
    CHECK_MENTIONS(desk.answer("trace diff a b"), "The traces agree");
    const Finished parted = desk.shell("trace diff a c");
    CHECK(parted.status == 1);
    CHECK_MENTIONS(parted.out, "player.lives: 3 against 7");
}

TEST_CASE("check passes a real game, and gives the line of a broken law") {
    const Desk desk;
    CHECK_MENTIONS(desk.answer("trace check game.jsonl story.jsonl"), "every law holds");
    const Finished broken = desk.shell("sed -i '18s/Exploded/Died/; 18s/}/,\"target\":\"player:1\"}/' story.jsonl\n"
                                       "trace check story.jsonl");
    CHECK(broken.status == 1);
    CHECK_MENTIONS(broken.out, "story.jsonl:18: seq 17: one Died a life: player:1 died at seq 16 already");
}
