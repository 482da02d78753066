// What signalfire-trace reads, sound or not, and the files that it writes.
#include "tests/support/packed.hpp"
#include "tests/tools/trace/samples.hpp"

#include <doctest/doctest.h>

using namespace signalfire;

namespace {

const std::vector<std::string> readers{"summary @",     "summary @ --json",   "show @",
                                       "why @",         "diff @ story.jsonl", "check @",
                                       "report @ -o -", "perfetto @ -o -",    "trim @ -o -"};

std::string on(std::string command, const std::string& trace) {
    return "trace " + command.replace(command.find('@'), 1, trace);
}

} // namespace

TEST_CASE("compression, CRLF, a BOM, blank lines, and keys reordered or spaced change no result") {
    const Desk desk;
    desk.write("gzip/t", as_gzip(real_game()));
    desk.write("zstd/t", as_zstd(real_game()));
    desk.answer(R"(mkdir clean windows resaved; cp game.jsonl clean/t
        { printf '\xef\xbb\xbf'; sed 's/$/\r\n/' game.jsonl; } >windows/t
        jq -cS . game.jsonl | sed 's/,"/, "/g; s/":/" : /g; s/\("x" : [0-9]\+\)/\1.0/' >resaved/t)");
    const std::string everything = "trace summary t --json && trace show t && trace why t && trace check t && "
                                   "trace diff t ../game.jsonl && trace report t -o - && trace schema t";
    const std::string clean = desk.answer("cd clean; " + everything);
    for (const std::string form : {"gzip", "zstd", "windows", "resaved"}) {
        CHECK_MESSAGE((desk.answer(("cd " + form).append("; ").append(everything)) == clean), form);
    }
}

TEST_CASE("a folder stands for the traces in and below it, and - for standard input") {
    const Desk desk;
    desk.write("all/a.jsonl", five_runs());
    desk.write("all/a player/b.jsonl.zst", as_zstd(real_game()));
    desk.write("all/notes.txt", "not a trace");
    const std::string both = desk.answer("trace summary story.jsonl game.jsonl");
    CHECK(desk.answer("trace summary all") == both);
    CHECK(desk.answer("cat game.jsonl | trace summary story.jsonl -") == both);
    CHECK_MENTIONS(desk.shell("trace summary all story.jsonl").err, "begins with the same run as all/a.jsonl");
}

TEST_CASE("a torn last line is a notice to every command") {
    const Desk desk;
    desk.write("t", five_runs());
    std::vector<std::string> whole;
    whole.reserve(readers.size());
    for (const std::string& command : readers) {
        whole.push_back(desk.answer(on(command, "t")));
    }
    desk.write("t", five_runs() + R"({"seq":39,"tick":3000,"event":"Di)");
    for (std::size_t i = 0; i < readers.size(); ++i) {
        const Finished torn = desk.shell(on(readers[i], "t"));
        CHECK_MESSAGE(torn.status == 0, readers[i]);
        CHECK_MESSAGE((torn.out == whole[i] + "\n"), readers[i]);
        CHECK(torn.err == "signalfire: t:40: the last line is torn, and is left out\n");
    }
}

TEST_CASE("every command reports a damaged line, reads on, and exits 2") {
    const Desk desk;
    desk.answer(R"(sed '4i {"seq":3,"tick":' story.jsonl >t)");
    for (const std::string& command : readers) {
        const Finished damaged = desk.shell(on(command, "t"));
        CHECK_MESSAGE(damaged.status == 2, command);
        CHECK_MENTIONS(damaged.err, "t:4: not JSON");
        CHECK_MESSAGE(damaged.out.size() + 20 > desk.answer(on(command, "story.jsonl")).size(), command);
    }
}

TEST_CASE("damage keeps its line number and its order, whichever thread meets it") {
    const Desk desk;
    desk.answer(R"(sed -e '2000i [1]' -e '4000i {"seq":1,"tick":-1}' -e '6000i {"seq":1,"tick":1}' game.jsonl >t)");
    const Finished damaged = desk.shell("trace summary t");
    CHECK(damaged.out == desk.shell("trace summary game.jsonl").out);
    CHECK(damaged.err == "signalfire: t:2000: not a JSON object\n"
                         "signalfire: t:4001: 'tick' must be a whole number, 0 or more\n"
                         "signalfire: t:6002: 'event' must be a name\n");
}

TEST_CASE("bad usage and bad files give their cause and exit 2") {
    const Desk desk;
    desk.answer(R"(mkdir bare; touch empty; sed '1s/"format":1/"format":2/' story.jsonl >newer)");
    const std::map<std::string, std::string> causes{
        {"", "name a command"},
        {"sumary story.jsonl", "did you mean 'summary'?"},
        {"show story.jsonl --from soon", "--from"},
        {"diff story.jsonl", "TRACE"},
        {"summary absent story.jsonl", "absent: No such file"},
        {"summary bare", "bare: holds no .jsonl"},
        {"why empty", "empty: not a trace"},
        {"check newer", "newer:1: this program reads format 1, and the trace's is 2"},
        {"trim story.jsonl -o ./story.jsonl", "this trace is being read"},
        {"trim story.jsonl -o t.jsonl.gz", "pipe it to a compressor"},
        {"report story.jsonl -o /dev/full", "No space left"},
    };
    for (const auto& [arguments, cause] : causes) {
        const Finished refused = desk.shell("trace " + arguments);
        CHECK_MESSAGE(refused.status == 2, arguments);
        CHECK_MENTIONS(refused.err, cause);
    }
    CHECK(desk.answer("cat story.jsonl") + "\n" == five_runs());
    CHECK(desk.answer("echo kept >r.html; trace report empty -o r.html; cat r.html*") == "kept");
}

TEST_CASE("text from a trace cannot steer a terminal") {
    const Desk desk;
    Story story;
    const std::string evil = "\\u001b]0;evil\\u0007\xc2\x9b";
    story.add(0, "Reset", "'level':'" + evil + "','mode':'" + evil + "'");
    story.add(1, evil, "'" + evil + "':['" + evil + "']");
    const std::string death = "'kind':'player','target':'" + evil + "','source_kind':'" + evil + "'";
    for (int twice = 0; twice < 2; ++twice) {
        story.add(2, "Died", death, 2);
    }
    desk.write("t", story.text());
    for (const std::string& command : readers) {
        const std::string shown =
            desk.shell("NO_COLOR=1 script -qc 'signalfire-" + on(command, "t") + "' /dev/null").out;
        CHECK_MENTIONS(shown, "evil");
        CHECK_MESSAGE(shown.find_first_of("\x1b\x07\x9b") == std::string::npos, command);
    }
}

TEST_CASE("trim keeps the header, the commands, the checksums and the ends of runs") {
    const Desk desk;
    desk.answer("trace trim game.jsonl -o trimmed");
    CHECK(desk.answer("jq -r .event trimmed | sort -u | xargs") ==
          "Checksum Input LevelLoaded Reset Rewind RunEnded TraceStarted");
    CHECK(desk.answer("grep -c Input trimmed") == desk.answer("grep -c Input game.jsonl"));
    CHECK(desk.answer("jq -n input.trimmed trimmed") == "true");
    desk.answer("trace trim trimmed -o - | cmp - trimmed && trace check trimmed");
    desk.answer("signalfire replay trimmed --headless --trace restored && trace diff restored game.jsonl");
    CHECK_MENTIONS(desk.answer("trace diff trimmed game.jsonl"), "checksums");
    CHECK_MENTIONS(desk.shell("trace summary trimmed").err, "1 trimmed trace added no deaths");
}

TEST_CASE("perfetto gives each module a track, and each cause an arrow between the two slices") {
    const Desk desk;
    desk.answer("trace perfetto game.jsonl --to 3000 -o chart; trace show game.jsonl --to 3000 --json >part");
    CHECK(desk.answer(R"(jq -c '[.traceEvents[] | select(.name == "thread_name").args.name] | sort' chart)") ==
          desk.answer("jq -sc 'map(.module) | unique' part"));
    const std::string arrows = R"jq(jq -c '.traceEvents
        | (map(select(.ph == "X") | {key: "\(.tid) \(.ts + 1)", value: .args.seq}) | from_entries) as $slices
        | map(select(.cat == "cause")) | group_by(.id)[] | map($slices["\(.tid) \(.ts)"])' chart)jq";
    CHECK((desk.answer(arrows) == desk.answer("jq -c 'select(.cause) | [.cause, .seq]' part")));
}

TEST_CASE("schema describes this build's events, or those that a trace names") {
    const Desk desk;
    CHECK((desk.answer("trace schema") == desk.answer("trace schema game.jsonl")));
    const std::string died = R"( | jq -c '.allOf[].then | select(.title == "Died").properties)";
    CHECK(desk.answer("trace schema" + died + ".source_kind'") == R"({"type":["string","null"]})");
    CHECK(desk.answer("trace schema story.jsonl" + died + " | keys'") == R"(["x"])");
}

TEST_CASE("signalfire-trace links no SFML") {
    const std::string libraries = run({"sh", "-c", "ldd \"$(command -v signalfire-trace)\""}).out;
    CHECK_MENTIONS(libraries, "simdjson");
    CHECK(libraries.find("sfml") == std::string::npos);
}
