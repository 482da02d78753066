#include "core/level/tiled/properties.hpp"

#include <fmt/core.h>

namespace signalfire::tiled {
namespace {

constexpr std::size_t longest_name = 256;

std::string value_of(const Element& property) {
    const std::string_view text = property.has("value") ? property.text("value") : property.content();
    // The two syntaxes spell some numbers differently.
    const auto number = property.text("type") == "float" ? parse_number(text) : std::nullopt;
    return number ? fmt::format("{}", *number) : std::string(text);
}

void read_members(const Element& owner, const std::string& prefix, int depth, Properties& properties) {
    for (const Element& property : owner.child("properties").children("property")) {
        const std::string name = prefix + std::string(property.text("name"));
        if (name.size() > longest_name || depth > level_limits::nesting) {
            property.refuse(fmt::format("the limit for a property is a name of {} bytes, nested {} deep", longest_name,
                                        level_limits::nesting));
        }
        if (property.child("properties") || property.text("type") == "class") {
            read_members(property, name + '.', depth + 1, properties);
        } else {
            properties[name] = value_of(property);
        }
    }
}

} // namespace

void read_properties(const Element& owner, Properties& properties) {
    read_members(owner, "", 1, properties);
}

std::string_view kind_of(const Element& element) {
    return element.word("type").empty() ? element.word("class") : element.word("type");
}

} // namespace signalfire::tiled
