// Reads a trace, plain or compressed, and gives it to one of the commands of signalfire-trace.
#include "core/trace/entry_reader.hpp"
#include "tests/fuzz/games.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/support/packed.hpp"
#include "tests/tools/trace/story.hpp"
#include "tools/trace/commands.hpp"

#include <simdjson.h>

namespace signalfire::fuzz {
namespace {

using namespace analysis;

struct Question {
    Answer (*command)(const Request&, Output&, Complaints&);
    Request request{};
    bool gives_json = false;
};

/// The size of the input picks one, so that a change of its length also tries another.
const Question& question_for(std::string_view bytes) {
    static const std::vector<Question> questions{{summary},
                                                 {summary, {.json = true}, true},
                                                 {show},
                                                 {why, {.effects = true}},
                                                 {why, {.seq = 16}},
                                                 {diff},
                                                 {check},
                                                 {report},
                                                 {perfetto, {}, true},
                                                 {schema, {}, true},
                                                 {schema, {.format = "duckdb"}},
                                                 {trim}};
    return questions[bytes.size() % questions.size()];
}

/// A line that was read by its shape must come out as it does from simdjson, which a space at its front forces.
void compare_with_simdjson(const std::filesystem::path& trace, Complaints& complaints) {
    const auto parts = [](const TraceEntry& each) {
        return std::tuple(each.seq, each.tick, each.cause, each.run, each.event, each.module, each.fields());
    };
    static EntryParser parser;
    EntryReader reader(trace, complaints);
    while (const TraceEntry* entry = reader.next()) {
        const TraceEntry* again = parser.parse_copy(" " + std::string(entry->line));
        require(again != nullptr && parts(*again) == parts(*entry), "a line's shape does not change its meaning");
    }
}

std::string answer_to(const Question& question, const std::filesystem::path& trace, Complaints& complaints) {
    static const std::filesystem::path other = scratch().write("other", five_runs());
    Request request = question.request;
    request.traces = {trace};
    if (question.command == diff) {
        request.traces.push_back(other);
    }
    const auto file = scratch().write("answer", "");
    Output out(file);
    question.command(request, out, complaints);
    out.finish();
    return read_file(file, 256 * megabyte);
}

} // namespace

std::vector<std::string> samples() {
    std::vector<std::string> all{short_trace(setup_of({"player", "terrain"}), 2), as_gzip(five_runs()),
                                 as_zstd(five_runs())};
    for (std::string story = five_runs(); all.size() < 15; story += '\n') {
        all.push_back(story);
    }
    return all;
}

void feed(std::string_view bytes) {
    const auto trace = scratch().write("trace", bytes);
    Complaints complaints([](std::string_view) {});
    const Question& question = question_for(bytes);
    if (question.command == check) {
        compare_with_simdjson(trace, complaints);
    }
    const std::string answer = answer_to(question, trace, complaints);
    require(answer.find('\x1b') == std::string::npos, "an answer cannot steer a terminal");
    require(simdjson::validate_utf8(answer), "an answer is UTF-8");
    if (question.gives_json && !answer.empty()) {
        simdjson::dom::parser parser;
        require(parser.parse(answer).error() == simdjson::SUCCESS, "the answer is JSON");
    }
}

} // namespace signalfire::fuzz
