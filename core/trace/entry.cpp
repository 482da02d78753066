#include "core/trace/entry.hpp"

#include "core/text/json.hpp"

#include <algorithm>
#include <array>

namespace signalfire {
namespace {

std::pair<std::ptrdiff_t, std::string_view> reading_order(const EntryField& field) {
    constexpr std::array<std::string_view, 6> leading{"level", "target", "kind", "source", "source_kind", "weapon"};
    const bool is_place = field.key == "x" || field.key == "y";
    return {std::ranges::find(leading, field.key) - leading.begin() + (is_place ? 1 : 0), field.key};
}

} // namespace

std::string_view json_type_name(JsonType type) {
    constexpr std::array names{"null", "boolean", "integer", "number", "string", "list", "object"};
    return names.at(static_cast<std::size_t>(type));
}

std::string EntryField::json() const {
    return type == JsonType::string ? json_quoted(value) : std::string(value);
}

std::optional<std::int64_t> TraceEntry::integer(std::string_view key) const {
    constexpr std::size_t most_digits = 15;
    const auto field = find(key);
    if (!field || field->type != JsonType::integer || field->value.size() > most_digits) {
        return std::nullopt;
    }
    return whole_number(field->value);
}

bool TraceEntry::is_true(std::string_view key) const {
    return find(key) == EntryField{key, "true", JsonType::boolean};
}

std::vector<EntryField> TraceEntry::fields() const {
    std::vector<EntryField> all;
    all.reserve(places.size());
    for (const FieldPlace& place : places) {
        all.push_back(place.in(values));
    }
    std::ranges::sort(all, {}, reading_order);
    return all;
}

} // namespace signalfire
