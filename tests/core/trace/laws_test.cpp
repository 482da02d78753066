// The laws, and the reader that feeds them.
#include "core/text/files.hpp"
#include "core/trace/entry_parser.hpp"
#include "tests/support/broken_laws.hpp"
#include "tests/tools/trace/samples.hpp"

#include <doctest/doctest.h>

#include <random>
#include <sstream>

using namespace signalfire;

namespace {

const std::string player = "'target':'player:1','kind':'player'";

std::string breaches(const std::string& trace) {
    const Scratch scratch;
    std::string names;
    for (const std::string& breach : broken_laws(scratch.write("t", trace))) {
        const std::size_t start = breach.find(": ", breach.find(": seq ") + 1) + 2;
        names += (names.empty() ? "" : "; ") + breach.substr(start, breach.find(':', start) - start);
    }
    return names;
}

struct Event {
    int tick;
    std::string name;
    std::string fields = player;
    int cause = 0;
};

/// The first of `events` is seq 2.
std::string breaches_after_reset(const std::vector<Event>& events) {
    Story story;
    story.add(0, "Reset");
    for (const Event& event : events) {
        story.add(event.tick, event.name, event.fields, event.cause);
    }
    return breaches(story.text());
}

std::string replaced(std::string text, std::string_view old, std::string_view fresh) {
    return text.replace(text.find(old), old.size(), fresh);
}

std::string reading_of(EntryParser& parser, const std::string& line) {
    const TraceEntry* entry = parser.parse_copy(line);
    if (entry == nullptr) {
        return parser.flaw();
    }
    std::ostringstream reading;
    reading << entry->seq << ' ' << entry->tick << ' ' << entry->run << ' ' << entry->event << ' ' << entry->module
            << ' ' << entry->cause.value_or(-1);
    for (const EntryField& field : entry->fields()) {
        reading << ' ' << field.key << ' ' << json_type_name(field.type) << ' ' << field.value;
    }
    return reading.str();
}

} // namespace

TEST_CASE("the laws of life and death") {
    const std::string safe = player + ",'safe_ticks':90";
    CHECK(breaches_after_reset({{1, "Died"}, {2, "Respawn"}, {3, "Damaged"}, {3, "Died"}}) == "");
    CHECK(breaches_after_reset({{1, "Died"}, {2, "Reset"}, {3, "Died"}}) == "");
    CHECK(breaches_after_reset({{1, "Died"}, {1, "Died"}}) == "one Died a life");
    CHECK(breaches_after_reset({{1, "Died"}, {2, "Damaged"}}) == "no Damaged while dead");
    CHECK(breaches_after_reset({{1, "Respawn"}}) == "Respawn follows Died");
    CHECK(breaches_after_reset({{1, "Damaged", safe}, {91, "Damaged"}}) == "");
    CHECK(breaches_after_reset({{1, "Damaged", safe}, {90, "Damaged"}}) == "no Damaged in safe time");
    CHECK(breaches_after_reset({{1, "Protected", safe}, {50, "Damaged"}}) == "no Damaged in safe time");
    CHECK(breaches_after_reset({{1, "Died"}, {2, "Respawn", safe}, {50, "Damaged"}}) == "no Damaged in safe time");
    CHECK(breaches_after_reset({{1, "ShieldSet", "'on':true"}, {2, "Damaged"}}) == "no Damaged under the shield");
    CHECK(breaches_after_reset({{1, "Damaged", "'life':-1"}}) == "life never below 0");
}

TEST_CASE("a Rewind takes the laws back with it") {
    const Event wound{1, "Damaged", player + ",'safe_ticks':90"};
    CHECK(breaches_after_reset({{5, "Died"}, {9, "Rewind", "'to_seq':1,'ticks':8"}, {13, "Died"}}) == "");
    CHECK(breaches_after_reset({wound, {100, "Rewind", "'to_seq':2,'ticks':50"}, {110, "Damaged"}}) ==
          "no Damaged in safe time");
    CHECK(breaches_after_reset({{5, "Fired"}, {9, "Rewind", "'to_seq':1"}, {13, "Hit", "", 2}}) ==
          "the rewound causes nothing");
    CHECK(breaches_after_reset({{5, "Reset"}, {9, "Rewind", "'to_seq':1"}}) == "a Rewind stays in its run");
}

TEST_CASE("the laws of order and form") {
    const std::string story = five_runs();
    CHECK(breaches(story + story) == "");
    CHECK(breaches(story.substr(story.find('\n'))) == "header first");
    CHECK(breaches(replaced(story, R"("seq":38)", R"("seq":39)")) == "seq rises by one");
    CHECK(breaches(replaced(story, R"(3000,"run":"run5)", R"(3000,"run":"run6)")) == "a run for each Reset");
    CHECK(breaches_after_reset({{5, "Hit"}, {4, "Hit"}}) == "tick never falls");
    CHECK(breaches_after_reset({{5, "Hit", "", 2}}) == "causes before effects");
    CHECK(breaches_after_reset({{5, "Died", "'x':'far'"}}) == "fields keep their types");
}

TEST_CASE("a line read by its shape is read as simdjson reads it, whatever is done to it") {
    constexpr std::string_view letters = "00000123456789-.e\",\\ \xff";
    std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the test must repeat
    EntryParser by_shape;
    EntryParser by_simdjson;
    std::istringstream lines(real_game().substr(0, 600'000));
    for (std::string line; std::getline(lines, line);) {
        for (int changes = 0; changes < 4; ++changes) {
            // A space at the front keeps a line from having a shape.
            const std::string expected = reading_of(by_simdjson, " " + line);
            REQUIRE_MESSAGE(reading_of(by_shape, line) == expected, line);
            const std::size_t digit = line.find_first_of("0123456789", random() % line.size());
            line[std::min(digit, line.size() - 1)] = letters[random() % letters.size()];
        }
    }
}

TEST_CASE("a line's nesting and a header's size are limited, and a header's long keys are left out") {
    EntryParser parser;
    const auto header_with = [](const std::string& config) {
        return R"({"seq":0,"tick":0,"event":"TraceStarted","format":1,"config":)" + config + "}";
    };
    const auto nested = [&](std::size_t depth) {
        return header_with(std::string(depth, '[') + '1' + std::string(depth, ']'));
    };
    CHECK(parser.parse_copy(nested(62)) != nullptr);
    CHECK_MENTIONS(reading_of(parser, nested(64)), "too deep");
    CHECK_MENTIONS(reading_of(parser, header_with('"' + std::string(megabyte, 'a') + '"')), "limit of 1 MB");

    const TraceEntry* header =
        parser.parse_copy(header_with(R"({"a":{"b":1,")" + std::string(300, 'c') + R"(":{"d":2}}})"));
    REQUIRE(header != nullptr);
    CHECK(read_trace_header(*header).config == TraceHeader::Words{{"a.b", "1"}});
}
