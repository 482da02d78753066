#include "core/trace/header.hpp"

#include <simdjson.h>

namespace signalfire {
namespace {

namespace dom = simdjson::dom;

template <class Visit>
void for_members(simdjson::simdjson_result<dom::element> value, Visit visit) {
    dom::object object;
    if (value.get(object) == simdjson::SUCCESS) {
        for (const auto [key, member] : object) {
            visit(std::string(key), member);
        }
    }
}

std::string text_of(simdjson::simdjson_result<dom::element> value) {
    return value.is_string() ? std::string(std::string_view(value)) : "";
}

void flatten(const std::string& path, dom::element value, TraceHeader::Words& settings) {
    // Each setting repeats the keys of the tables around it, so long ones could fill the memory.
    if (constexpr std::size_t longest_path = 256; path.size() > longest_path) {
        return;
    }
    if (!value.is_object()) {
        settings[path] = simdjson::minify(value);
        return;
    }
    for (const auto [key, member] : dom::object(value)) {
        flatten(path + "." + std::string(key), member, settings);
    }
}

} // namespace

std::string_view TraceHeader::class_of(std::string_view event) const {
    if (const auto described = events.find(event); described != events.end()) {
        return described->second.event_class;
    }
    return event == "TraceStarted" ? "presentation" : "gameplay";
}

TraceHeader read_trace_header(const TraceEntry& entry) {
    dom::parser parser;
    const auto nested = [&](std::string_view key) {
        return parser.parse(entry.find(key).value_or(EntryField{}).json());
    };
    TraceHeader header;
    header.trimmed = entry.is_true("trimmed");
    for_members(nested("events"), [&](const std::string& event, dom::element described) {
        TraceHeader::Description& description = header.events[event];
        description.event_class = text_of(described["class"]);
        for_members(described["fields"], [&](const std::string& field, dom::element type) {
            description.fields[field] = type.is_string() ? std::string_view(type) : "";
        });
    });
    for_members(nested("config"),
                [&](const std::string& module, dom::element settings) { flatten(module, settings, header.config); });
    return header;
}

} // namespace signalfire
