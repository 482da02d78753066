#include "core/trace/lines.hpp"
#include "tests/support/packed.hpp"
#include "tests/support/scratch.hpp"

#include <doctest/doctest.h>

#include <fstream>

using namespace signalfire;

namespace {

/// "1:a 3:b 4:c!", where ! marks an unterminated line.
std::string lines_of(std::string_view bytes) {
    const Scratch scratch;
    LineReader reader(scratch.write("lines", bytes));
    std::string seen;
    while (const auto line = reader.next()) {
        seen += std::to_string(line->number) + ":" + std::string(line->text) + (line->unterminated ? "! " : " ");
    }
    return seen;
}

std::string many_lines() {
    std::string text;
    for (int i = 0; i < 60'000; ++i) {
        text += std::to_string(i * 7919) + "\n";
    }
    return text + std::string(700'000, 'x') + "\nend\n";
}

} // namespace

TEST_CASE("a BOM, CRLF, blank lines and outer spaces vanish, and lines keep their numbers") {
    CHECK(lines_of("\xef\xbb\xbfone\r\n\r\n \t\n  two \nthree") == "1:one 4:two 5:three! ");
    CHECK(lines_of("").empty());
}

TEST_CASE("compressed files read as plain ones do, joined ones too") {
    const std::string text = many_lines();
    const std::string plain = lines_of(text);
    CHECK(plain.ends_with("x 60002:end "));
    CHECK(lines_of(as_gzip(text)) == plain);
    CHECK(lines_of(as_zstd(text)) == plain);
    CHECK(lines_of(as_gzip("a\nb") + as_gzip("c\n")) == "1:a 2:bc ");
    CHECK(lines_of(as_zstd("a\nb") + as_zstd("c\n")) == "1:a 2:bc ");
}

TEST_CASE("a compressed file that is cut short gives what it holds") {
    for (const std::string& packed : {as_gzip(many_lines()), as_zstd(many_lines())}) {
        CHECK(lines_of(packed.substr(0, packed.size() / 2)).starts_with("1:0 2:7919 "));
    }
}

TEST_CASE("what cannot be read is refused with its cause") {
    const Scratch scratch;
    CHECK_MENTIONS(refusal([&] { LineReader(scratch / "absent").next(); }), "absent: No such file");
    CHECK_MENTIONS(refusal([&] { LineReader(scratch.folder()).next(); }), "Is a directory");
    CHECK_MENTIONS(refusal([] { lines_of("\x1f\x8b not gzip at all"); }), "compressed data is damaged");
    CHECK_MENTIONS(refusal([] { lines_of("\xff\xfe{"); }), "UTF-16");
    CHECK_MENTIONS(refusal([] { lines_of("{}\r{}\r"); }), "lines: its lines end in CR alone");
    CHECK_MENTIONS(refusal([] { lines_of(as_gzip("{}\r\r{}\n")); }), "CR alone");
    CHECK(lines_of("{}\r\r\n{}\r") == "1:{} 2:{}! ");
    CHECK_MENTIONS(refusal([] { lines_of(as_zstd("a\n" + std::string(longest_line + 1, 'x'))); }),
                   "lines:2: the line is longer than the limit of 32 MB");
}

TEST_CASE("a file that unpacks without end is refused") {
    const std::string frame = as_zstd(std::string(megabyte, '\0') + "\n");
    std::string bomb;
    for (int i = 0; i < 1000; ++i) {
        bomb += frame;
    }
    const Scratch scratch;
    LineReader reader(scratch.write("bomb", bomb));
    const auto read_all = [&] {
        while (reader.next()) {
        }
    };
    CHECK_MENTIONS(refusal(read_all), "more than 500 times its size");
}

TEST_CASE("a growing file is read on, in whole lines") {
    const Scratch scratch;
    BlockReader reader(scratch.write("growing", "first\nsec"));
    std::string storage;
    CHECK(reader.next_finished(storage) == "first\n");
    CHECK(reader.next_finished(storage).empty());
    std::ofstream(scratch / "growing", std::ios::app) << "ond\n";
    CHECK(reader.next_finished(storage) == "second\n");
}
