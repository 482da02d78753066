#include "core/text/error.hpp"
#include "core/trace/entry_reader.hpp"
#include "core/trace/header.hpp"
#include "tools/trace/commands.hpp"
#include "tools/trace/inputs.hpp"

namespace signalfire::analysis {

Answer trim(const Request& request, Output& out, Complaints& complaints) {
    EntryReader reader(one_trace(request.traces.front(), complaints), complaints);
    std::optional<TraceHeader> header;
    while (const TraceEntry* entry = reader.next()) {
        if (is_header(*entry)) {
            header = read_trace_header(*entry);
            out.write_json(entry->line.substr(0, entry->line.size() - 1));
            out.write(header->trimmed ? "}\n" : ",\"trimmed\":true}\n");
        } else if (!header) {
            throw InputError(reader.place(), "without its header, a trace does not say which events are commands");
        } else if (header->class_of(entry->event) == "command" || entry->event == "Checksum" ||
                   entry->event == "RunEnded") {
            out.write_json(entry->line);
            out.write("\n");
        }
    }
    return Answer::yes;
}

} // namespace signalfire::analysis
