#include "core/text/messages.hpp"
#include "core/trace/entry_reader.hpp"
#include "core/trace/laws.hpp"
#include "tools/trace/commands.hpp"
#include "tools/trace/inputs.hpp"
#include "tools/trace/readable.hpp"

namespace signalfire::analysis {

Answer check(const Request& request, Output& out, Complaints& complaints) {
    std::int64_t events = 0;
    std::int64_t breaches = 0;
    for_each_trace(request.traces, complaints, [&](const std::filesystem::path& trace) {
        EntryReader reader(trace, complaints);
        Laws laws;
        while (const TraceEntry* entry = reader.next()) {
            ++events;
            if (reader.skipped_damage()) {
                laws.excuse_gap();
            }
            for (const std::string& breach : laws.check(*entry)) {
                ++breaches;
                out.write(printable(reader.place() + ": seq " + std::to_string(entry->seq) + ": " + breach) + "\n");
            }
        }
    });
    if (events > 0) {
        out.write(counted(events, "event") + " checked: " +
                  (breaches == 0 ? "every law holds" : "a law is broken " + counted(breaches, "time")) + ".\n");
    }
    return breaches == 0 ? Answer::yes : Answer::no;
}

} // namespace signalfire::analysis
