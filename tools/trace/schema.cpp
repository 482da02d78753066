#include "tools/trace/schema.hpp"

#include "core/text/error.hpp"
#include "core/text/json.hpp"
#include "core/trace/entry_reader.hpp"
#include "tools/trace/commands.hpp"
#include "tools/trace/inputs.hpp"

#include <fmt/core.h>

namespace signalfire::analysis {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view common_to_all = R"(  "$schema": "https://json-schema.org/draft/2020-12/schema",
  "title": "One line of a Signalfire trace",
  "type": "object",
  "required": ["seq", "tick", "run", "event", "module", "cause"],
  "properties": {
    "seq": {"type": "integer", "minimum": 0},
    "tick": {"type": "integer", "minimum": 0},
    "run": {"type": "string"},
    "event": {"type": "string"},
    "module": {"type": "string"},
    "cause": {"type": ["integer", "null"], "minimum": 0}
  })";

std::string field_schema(std::string_view type) {
    if (type == "list") {
        return R"({"type": ["array", "null"], "items": {"type": "string"}})";
    }
    if (type == "object") {
        return R"({"type": ["object", "array", "null"]})";
    }
    const bool is_json_word = type == "boolean" || type == "integer" || type == "number" || type == "string";
    return is_json_word ? fmt::format(R"({{"type": ["{}", "null"]}})", type) : "{}";
}

std::string event_schema(const std::string& event, const TraceHeader::Description& description) {
    std::string fields;
    for (const auto& [field, type] : description.fields) {
        fields += fmt::format("{}\n        {}: {}", fields.empty() ? "" : ",", json_quoted(field), field_schema(type));
    }
    return fmt::format(R"(    {{
      "if": {{"properties": {{"event": {{"const": {0}}}}}}},
      "then": {{"title": {0}, "description": {1}, "properties": {{{2}
      }}}}
    }})",
                       json_quoted(event), json_quoted(description.event_class), fields);
}

/// A folder's traces may come from games with different modules.
TraceHeader merged_headers(const std::vector<std::string>& paths, Complaints& complaints) {
    TraceHeader merged;
    for_each_trace(paths, complaints, [&](const fs::path& trace) {
        EntryReader reader(trace, complaints);
        const TraceEntry* first = reader.next();
        if (first != nullptr && !is_header(*first)) {
            throw InputError(reader.place(), "the trace has no header, which is what describes its events");
        }
        for (auto& [event, description] : (first == nullptr ? TraceHeader() : read_trace_header(*first)).events) {
            merged.events[event].event_class = description.event_class;
            merged.events[event].fields.merge(description.fields);
        }
    });
    return merged;
}

fs::path files_of(const std::vector<std::string>& paths) {
    return paths.empty() || paths.front() == "-" ? "." : fs::absolute(paths.front());
}

/// For one line of a trace.
std::string json_schema(const TraceHeader& header) {
    std::string events;
    for (const auto& [event, description] : header.events) {
        events += (events.empty() ? "" : ",\n") + event_schema(event, description);
    }
    return fmt::format("{{\n{},\n  \"allOf\": [\n{}\n  ]\n}}\n", common_to_all, events.empty() ? "true" : events);
}

} // namespace

Answer schema(const Request& request, Output& out, Complaints& complaints) {
    const TraceHeader header = request.traces.empty() ? own_header() : merged_headers(request.traces, complaints);
    if (header.events.empty() && complaints.any_damage()) {
        return Answer::no;
    }
    out.write_json(request.format == "json" ? json_schema(header) : duckdb_views(header, files_of(request.traces)));
    return Answer::yes;
}

} // namespace signalfire::analysis
