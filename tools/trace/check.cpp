#include "core/text/messages.hpp"
#include "core/trace/laws.hpp"
#include "tools/trace/commands.hpp"
#include "tools/trace/inputs.hpp"
#include "tools/trace/readable.hpp"

namespace signalfire::analysis {

Answer check(const Request& request, Output& out, Complaints& complaints) {
    std::int64_t events = 0;
    std::int64_t breaches = 0;
    for_each_trace(request.traces, complaints, [&](const std::filesystem::path& trace) {
        events += check_laws(trace, complaints, [&](std::string_view breach) {
            ++breaches;
            out.write(printable(breach) + "\n");
        });
    });
    if (events > 0) {
        out.write(counted(events, "event") + " checked: " +
                  (breaches == 0 ? "every law holds" : "a law is broken " + counted(breaches, "time")) + ".\n");
    }
    return breaches == 0 ? Answer::yes : Answer::no;
}

} // namespace signalfire::analysis
