// Feeds the trace reader any bytes, plain or compressed, and the laws whatever it reads.
#include "core/trace/entry_reader.hpp"
#include "core/trace/laws.hpp"
#include "tests/support/scratch.hpp"

#include <cstdlib>

namespace signalfire {
namespace {

/// A line that was read by its shape must come out as it does from simdjson, which a space at its front forces.
void compare_with_simdjson(const TraceEntry& entry, EntryParser& parser) {
    const TraceEntry* again = parser.parse_copy(" " + std::string(entry.line));
    const auto parts = [](const TraceEntry& each) {
        return std::tuple(each.seq, each.tick, each.cause, each.run, each.event, each.module, each.fields());
    };
    if (again == nullptr || parts(*again) != parts(entry)) {
        std::abort();
    }
}

void feed(std::string_view bytes) {
    const Scratch scratch;
    Complaints complaints([](std::string_view) {});
    EntryReader reader(scratch.write("input", bytes), complaints);
    EntryParser parser;
    Laws laws;
    while (const TraceEntry* entry = reader.next()) {
        compare_with_simdjson(*entry, parser);
        laws.check(*entry);
    }
}

} // namespace
} // namespace signalfire

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    signalfire::feed({bytes, size});
    return 0;
}
