#include "core/save/saved.hpp"

#include "core/text/byte_order_mark.hpp"
#include "core/text/json.hpp"
#include "core/text/messages.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <simdjson.h>

#include <set>

namespace signalfire {
namespace {

namespace dom = simdjson::dom;

constexpr std::size_t deepest_nesting = 32;
constexpr std::size_t longest_key = 256;

[[noreturn]] void refuse(const SavedValue& value, std::string_view expected) {
    throw InputError(fmt::format("{} must be {}", value.path.empty() ? "the file" : "'" + value.path + "'", expected));
}

void expect(const SavedValue& value, FieldType type, std::string_view expected) {
    if (value.type != type) {
        refuse(value, expected);
    }
}

SavedValue convert(dom::element element, std::string path);

std::vector<SavedValue> convert_members(dom::object object, const std::string& path) {
    std::vector<SavedValue> members;
    std::set<std::string_view> seen;
    for (const auto [key, element] : object) {
        if (key.size() > longest_key) {
            throw InputError(fmt::format("a key is longer than {} bytes", longest_key));
        }
        members.push_back(convert(element, fmt::format("{:.80}{}{}", path, path.empty() ? "" : ".", key)));
        members.back().key = key;
        if (!seen.insert(key).second) {
            refuse(members.back(), "given only once");
        }
    }
    return members;
}

/// Null and fractions, which no member can hold, are left as FieldType::number.
SavedValue convert(dom::element element, std::string path) {
    SavedValue value{.path = std::move(path)};
    if (element.is_bool()) {
        value.type = FieldType::boolean;
        value.whole = element.get_bool().value() ? 1 : 0;
    } else if (element.is_int64()) {
        value.type = FieldType::integer;
        value.whole = element.get_int64().value();
    } else if (element.is_double()) {
        const double number = element.get_double().value();
        if (number == std::floor(number) && std::abs(number) < 0x1p53) {
            value.type = FieldType::integer;
            value.whole = static_cast<std::int64_t>(number);
        }
    } else if (element.is_string()) {
        value.type = FieldType::string;
        value.text = element.get_string().value();
    } else if (element.is_array()) {
        value.type = FieldType::list;
        for (const dom::element item : dom::array(element)) {
            value.parts.push_back(convert(item, fmt::format("{:.80}[{}]", value.path, value.parts.size())));
        }
    } else if (element.is_object()) {
        value.type = FieldType::object;
        value.parts = convert_members(element, value.path);
    }
    return value;
}

} // namespace

void SaveWriter::open(char bracket) {
    json_ += bracket;
    ++depth_;
}

void SaveWriter::close(char bracket) {
    --depth_;
    if (!json_.ends_with('{') && !json_.ends_with('[')) {
        json_.append("\n").append(2 * depth_, ' ');
    }
    json_ += bracket;
}

void SaveWriter::item() {
    append_separator(json_);
    json_.append("\n").append(2 * depth_, ' ');
}

void SaveWriter::key(std::string_view name) {
    item();
    string(name);
    json_ += ": ";
}

void SaveWriter::boolean(bool value) {
    json_ += value ? "true" : "false";
}

void SaveWriter::integer(std::int64_t value) {
    json_ += fmt::format_int(value).c_str();
}

void SaveWriter::string(std::string_view value) {
    append_quoted(json_, value);
}

SavedValue SavedValue::parse(std::string_view json) {
    json = without_byte_order_mark(json);
    dom::parser parser;
    dom::element root;
    auto error = parser.allocate(json.size(), deepest_nesting);
    if (error == simdjson::SUCCESS) {
        error = parser.parse(json.data(), json.size()).get(root);
    }
    if (error != simdjson::SUCCESS) {
        throw InputError(std::string("not JSON: ") + simdjson::error_message(error));
    }
    return convert(root, "");
}

bool SavedValue::boolean() const {
    expect(*this, FieldType::boolean, "true or false");
    return whole != 0;
}

std::int64_t SavedValue::integer(std::int64_t lowest, std::int64_t highest) const {
    if (type != FieldType::integer || whole < lowest || whole > highest) {
        refuse(*this, fmt::format("a whole number from {} to {}", lowest, highest));
    }
    return whole;
}

std::string_view SavedValue::string() const {
    expect(*this, FieldType::string, "text in quotes");
    return text;
}

std::size_t SavedValue::choice(std::span<const std::string_view> choices) const {
    const auto found = std::ranges::find(choices, string());
    if (found == choices.end()) {
        refuse(*this, fmt::format("one of {}", fmt::join(choices, ", ")));
    }
    return static_cast<std::size_t>(found - choices.begin());
}

std::span<const SavedValue> SavedValue::items() const {
    expect(*this, FieldType::list, "a list in [ ]");
    return parts;
}

std::span<const SavedValue> SavedValue::members() const {
    expect(*this, FieldType::object, "an object in { }");
    return parts;
}

void SavedValue::refuse_key(std::span<const std::string> known) const {
    throw InputError(fmt::format("'{}' is unknown{}", path, did_you_mean(key, known)));
}

} // namespace signalfire
