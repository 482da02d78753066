// One line of a trace, as the tools see it: an event of any type, with its fields by name.
#pragma once

#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace signalfire {

/// Equality that is quick for short names, where a call of memcmp would take longer than the comparing.
inline bool same_word(std::string_view a, std::string_view b) {
    const auto same = [&](std::size_t at, std::size_t size) { return std::memcmp(&a[at], &b[at], size) == 0; };
    if (a.size() != b.size() || a.size() < 4 || a.size() > 16) {
        return a == b;
    }
    return a.size() < 8 ? same(0, 4) && same(a.size() - 4, 4) : same(0, 8) && same(a.size() - 8, 8);
}

enum class JsonType { null, boolean, integer, number, string, list, object };

/// The word for a type in a trace's header.
std::string_view json_type_name(JsonType type);

struct EntryField {
    std::string_view key;
    std::string_view value; ///< A string's own text. Anything else is JSON, with no spaces and with sorted keys.
    JsonType type = JsonType::null;

    std::string json() const;
    bool operator==(const EntryField&) const = default;
};

/// Where a field lies in a text.
struct FieldPlace {
    std::uint32_t key_at = 0;
    std::uint32_t key_size = 0;
    std::uint32_t value_at = 0;
    std::uint32_t value_size = 0;
    JsonType type = JsonType::null;

    EntryField in(const char* text) const { return {{text + key_at, key_size}, {text + value_at, value_size}, type}; }
};

/// A view: it lasts until its parser is given another line.
struct TraceEntry {
    std::string_view line;
    std::int64_t seq = 0;
    std::int64_t tick = 0;
    std::optional<std::int64_t> cause;
    std::string_view run;
    std::string_view event;
    std::string_view module;
    std::span<const FieldPlace> places; ///< The event's own fields, in `values`.
    const char* values = nullptr;

    std::optional<EntryField> find(std::string_view key) const {
        for (const FieldPlace& place : places) {
            if (same_word(place.in(values).key, key)) {
                return place.in(values);
            }
        }
        return std::nullopt;
    }

    /// Empty if the field is missing or is not a string.
    std::string_view text(std::string_view key) const {
        const auto field = find(key);
        return field && field->type == JsonType::string ? field->value : std::string_view();
    }

    /// Nothing for more than 15 digits, so that sums of these cannot overflow.
    std::optional<std::int64_t> integer(std::string_view key) const;
    bool is_true(std::string_view key) const;
    bool is_about_player() const { return text("kind") == "player"; }

    /// The event's own fields in an order that does not depend on the line's: who, by whom, the rest, and where.
    std::vector<EntryField> fields() const;
};

/// The value of an optional minus sign and digits.
inline std::int64_t whole_number(std::string_view digits) {
    const bool negative = digits.starts_with('-');
    std::int64_t value = 0;
    for (const char digit : digits.substr(negative ? 1 : 0)) {
        value = value * 10 + (digit - '0');
    }
    return negative ? -value : value;
}

} // namespace signalfire
