#include "core/trace/entry_parser.hpp"

#include "core/text/json.hpp"
#include "core/trace/lines.hpp"
#include "core/trace/shapes.hpp"

#include <simdjson.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace signalfire {
namespace {

namespace dom = simdjson::dom;

static_assert(line_padding >= simdjson::SIMDJSON_PADDING);

constexpr std::size_t deepest_nesting = 64;
/// A real one takes 15 KB. Tools hold what it describes in memory, at many times its size.
constexpr std::size_t longest_header = megabyte;
constexpr double counter_limit = 1e12;

JsonType append_value(std::string& json, dom::element value);

void append_list(std::string& json, dom::array list) {
    json += '[';
    for (const dom::element item : list) {
        append_separator(json);
        append_value(json, item);
    }
    json += ']';
}

void append_object(std::string& json, dom::object object) {
    std::vector<dom::key_value_pair> members;
    for (const dom::key_value_pair member : object) {
        members.push_back(member);
    }
    std::ranges::stable_sort(members, {}, &dom::key_value_pair::key);
    json += '{';
    for (const auto& member : members) {
        append_key(json, member.key);
        append_value(json, member.value);
    }
    json += '}';
}

template <class Number, class... Format>
void append_number(std::string& json, Number number, Format... format) {
    std::array<char, 64> digits{};
    json.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number, format...).ptr);
}

/// Other tools write 3 as 3.0.
JsonType append_real(std::string& json, double number) {
    constexpr double exact_up_to = 9e15;
    if (std::abs(number) < exact_up_to && number == std::trunc(number)) {
        append_number(json, static_cast<std::int64_t>(number));
        return JsonType::integer;
    }
    const bool is_moderate = std::abs(number) > 1e-20 && std::abs(number) < exact_up_to;
    append_number(json, number, is_moderate ? std::chars_format::fixed : std::chars_format::scientific);
    return JsonType::number;
}

/// Equal values give equal text, however they were spelled.
JsonType append_value(std::string& json, dom::element value) {
    switch (value.type()) {
    case dom::element_type::ARRAY:
        append_list(json, value);
        return JsonType::list;
    case dom::element_type::OBJECT:
        append_object(json, value);
        return JsonType::object;
    case dom::element_type::STRING:
        append_quoted(json, value);
        return JsonType::string;
    case dom::element_type::INT64:
        append_number(json, std::int64_t(value));
        return JsonType::integer;
    case dom::element_type::UINT64:
        append_number(json, std::uint64_t(value));
        return JsonType::integer;
    case dom::element_type::DOUBLE:
        return append_real(json, value);
    case dom::element_type::BOOL:
        json += bool(value) ? "true" : "false";
        return JsonType::boolean;
    default:
        json += "null";
        return JsonType::null;
    }
}

/// Appends `,"key":value` as the game would write it, but with no escapes.
FieldPlace append_field(std::string& text, std::string_view key, dom::element value) {
    const auto end = [&] { return static_cast<std::uint32_t>(text.size()); };
    FieldPlace place{.key_at = end() + 2, .key_size = static_cast<std::uint32_t>(key.size())};
    text.append(",\"").append(key).append(value.is_string() ? "\":\"" : "\":");
    place.value_at = end();
    if (value.is_string()) {
        text += std::string_view(value);
    }
    place.type = value.is_string() ? JsonType::string : append_value(text, value);
    place.value_size = end() - place.value_at;
    text += value.is_string() ? "\"" : "";
    return place;
}

bool read_counter(dom::object object, std::string_view key, std::int64_t& counter) {
    double value = 0;
    if (object[key].get(value) != simdjson::SUCCESS || value < 0 || value >= counter_limit) {
        return false;
    }
    counter = static_cast<std::int64_t>(value);
    return value == std::trunc(value);
}

} // namespace

struct EntryParser::Work {
    dom::parser json;
    ShapeMemory shapes;
    TraceEntry entry;
    LineLayout layout;
    std::string values;
    std::string copy;
    std::string flaw;

    void lay_out(dom::object object);
    std::string read(std::string_view line);
    std::string read(dom::object object);
};

void EntryParser::Work::lay_out(dom::object object) {
    values.clear();
    layout.event = layout.module = layout.cause = {};
    layout.own.clear();
    for (const auto [key, value] : object) {
        if (key == "event") {
            layout.event = append_field(values, key, value);
        } else if (key == "module") {
            layout.module = append_field(values, key, value);
        } else if (key == "cause") {
            layout.cause = append_field(values, key, value);
        } else if (key != "seq" && key != "tick" && key != "run") {
            layout.own.push_back(append_field(values, key, value));
        }
    }
    values += '}';
}

/// Returns the flaw, if there is one.
std::string EntryParser::Work::read(dom::object object) {
    if (!read_counter(object, "seq", entry.seq)) {
        return "'seq' must be a whole number, 0 or more";
    }
    if (!read_counter(object, "tick", entry.tick)) {
        return "'tick' must be a whole number, 0 or more";
    }
    if (object["run"].get(entry.run) != simdjson::SUCCESS) {
        entry.run = {};
    }
    lay_out(object);
    if (layout.event.type != JsonType::string || layout.event.value_size == 0) {
        return "'event' must be a name";
    }
    const bool cause_is_seq = layout.cause.type == JsonType::integer && layout.cause.value_size <= counter_digits;
    if (layout.cause.type != JsonType::null && !cause_is_seq) {
        return "'cause' must be a seq or null";
    }
    layout.apply(values.data(), entry);
    if (entry.event != "TraceStarted") {
        shapes.learn(values, layout);
    } else if (entry.line.size() > longest_header) {
        return "the header is longer than the limit of 1 MB";
    } else if (entry.integer("format") != 1) {
        return "this program reads format 1, and the trace's is " +
               entry.find("format").value_or(EntryField{"", "missing"}).json();
    }
    return {};
}

std::string EntryParser::Work::read(std::string_view line) {
    dom::element document;
    if (const auto error = json.parse(line.data(), line.size(), /*realloc_if_needed=*/false).get(document)) {
        return std::string("not JSON: ") + simdjson::error_message(error);
    }
    return document.is_object() ? read(dom::object(document)) : "not a JSON object";
}

EntryParser::EntryParser() : work_(std::make_unique<Work>()) {
    if (work_->json.allocate(0, deepest_nesting) != simdjson::SUCCESS) {
        throw std::bad_alloc();
    }
}

EntryParser::EntryParser(EntryParser&&) noexcept = default;
EntryParser::~EntryParser() = default;

const TraceEntry* EntryParser::parse(std::string_view line) {
    Work& work = *work_;
    work.entry.line = line;
    if (work.shapes.recall(line, work.entry)) {
        return &work.entry;
    }
    work.flaw = work.read(line);
    return work.flaw.empty() ? &work.entry : nullptr;
}

const TraceEntry* EntryParser::parse_copy(std::string_view line) {
    work_->copy.assign(line).append(line_padding, ' ');
    return parse({work_->copy.data(), line.size()});
}

const std::string& EntryParser::flaw() const {
    return work_->flaw;
}

} // namespace signalfire
