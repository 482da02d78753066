#include "core/trace/lines.hpp"
#include "core/trace/trace_file.hpp"
#include "tests/support/scratch.hpp"

#include <doctest/doctest.h>

using namespace signalfire;
namespace fs = std::filesystem;

TEST_CASE("a trace replaces its file, and each write is there at once") {
    const Scratch scratch;
    auto trace = TraceFile::at(scratch.write("t.jsonl", "an older, longer trace\n"));
    trace.write("{}\n{\"100%\":1}\n");
    CHECK(read_file(trace.path(), megabyte) == "{}\n{\"100%\":1}\n");
    CHECK(!trace.failure());
}

TEST_CASE("two games never share a file") {
    const Scratch scratch;
    auto first = TraceFile::at(scratch / "t.jsonl");
    first.write("mine\n");
    CHECK_MENTIONS(refusal([&] { TraceFile::at(scratch / "t.jsonl"); }), "another game is writing");
    CHECK(read_file(first.path(), megabyte) == "mine\n");
    first.close();
    CHECK(refusal([&] { TraceFile::at(scratch / "t.jsonl"); }) == "accepted");

    const auto one = TraceFile::automatic(scratch.folder());
    const auto other = TraceFile::automatic(scratch.folder());
    CHECK(one.path() != other.path());
}

TEST_CASE("a full disk is noticed at the write that fails, however small") {
    for (const std::size_t size : {std::size_t{1}, megabyte}) {
        auto trace = TraceFile::at("/dev/full");
        trace.write(std::string(size, '\n'));
        CHECK(trace.failure().value_or("") == "/dev/full: No space left on device");
    }
}

TEST_CASE("a named trace that cannot be made is refused; an automatic one only fails") {
    const Scratch scratch;
    CHECK_MENTIONS(refusal([&] { TraceFile::at(scratch / "absent/t.jsonl"); }), "No such file");
    CHECK_MENTIONS(refusal([&] { TraceFile::at(scratch / "t.jsonl.gz"); }), "compress it afterwards");
    auto trace = TraceFile::automatic(scratch.write("file", "") / "traces");
    trace.write("{}\n");
    trace.close();
    CHECK_MENTIONS(trace.failure().value_or(""), "Not a directory");
}

TEST_CASE("an automatic trace is compressed when it is closed") {
    const Scratch scratch;
    auto trace = TraceFile::automatic(scratch / "traces");
    const std::string line(3 * megabyte, 'x');
    trace.write(line + "\n");
    trace.close();
    CHECK(files_in(scratch / "traces", ".zst") == std::vector{trace.path()});
    CHECK(files_in(scratch / "traces", ".jsonl").empty());
    CHECK(fs::file_size(trace.path()) < megabyte);
    CHECK((LineReader(trace.path()).next().value().text.size() == line.size()));
}

TEST_CASE("the cap removes the oldest of the game's own traces, and nothing else") {
    const Scratch scratch;
    const std::string kilobyte(1000, 'x');
    auto running = TraceFile::at(scratch / "signalfire-20000101-000000-00000000.jsonl");
    running.write(kilobyte);
    const auto oldest = scratch.write("signalfire-20010101-000000-0000000a.jsonl.zst", kilobyte);
    const auto crashed = scratch.write("signalfire-20020101-000000-0000000b.jsonl", kilobyte);
    const auto recent = scratch.write("signalfire-20030101-000000-0000000c.jsonl.zst", kilobyte);
    const auto renamed = scratch.write("signalfire-20000101-000000-0000000a-best.jsonl.zst", kilobyte);
    const auto foreign = scratch.write("notes.jsonl", kilobyte);
    const auto link = scratch / "signalfire-20000101-000000-0000000d.jsonl";
    fs::create_symlink(foreign, link);

    auto trace = TraceFile::automatic(scratch.folder(), 2500);
    trace.close();
    CHECK(!fs::exists(oldest));
    CHECK(!fs::exists(crashed));
    for (const auto& kept : {running.path(), recent, renamed, foreign, link, trace.path()}) {
        CHECK_MESSAGE(fs::exists(kept), kept);
    }
}

TEST_CASE("the newest trace stays even if it is over the cap by itself") {
    const Scratch scratch;
    auto trace = TraceFile::automatic(scratch.folder(), 1);
    trace.write("{}\n");
    trace.close();
    CHECK(fs::exists(trace.path()));
}
