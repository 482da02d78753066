#include "core/level/level_json.hpp"

#include "core/level/limits.hpp"
#include "core/level/sketch.hpp"
#include "core/text/error.hpp"
#include "core/text/json.hpp"

#include <fmt/core.h>
#include <simdjson.h>

#include <cmath>

namespace signalfire {
namespace {
namespace dom = simdjson::dom;

void append_properties(std::string& json, const Properties& properties) {
    append_key(json, "properties");
    json += '{';
    for (const auto& [key, value] : properties) {
        append_key(json, key);
        append_quoted(json, value);
    }
    json += '}';
}

void append_object(std::string& json, const Placement& object) {
    const Box& area = object.area;
    append_separator(json);
    json +=
        fmt::format(R"({{"kind":{},"name":{},"x":{},"y":{},"area":[{},{},{},{}],"path":[)", json_quoted(object.kind),
                    json_quoted(object.name), object.feet.x, object.feet.y, area.x, area.y, area.width, area.height);
    for (const Point corner : object.path) {
        append_separator(json);
        json += fmt::format("[{},{}]", corner.x, corner.y);
    }
    json += ']';
    append_properties(json, object.properties);
    json += '}';
}

class MapReader {
public:
    explicit MapReader(std::string_view where) : where_(where) {}

    Level level(dom::element map) {
        try {
            Level level{.name = {}, .theme = text(map, "theme"), .properties = properties(map), .tiles = tiles(map)};
            allowance_.bytes.spend(weight(level.properties), where_);
            for (const dom::element object : dom::array(member(map, "objects"))) {
                level.objects.push_back(placement(object));
            }
            level.start = player_start(level.objects, where_);
            return level;
        } catch (const simdjson::simdjson_error&) {
            throw InputError(where_, fmt::format("'{}' is missing, or is not of the form that the game writes", key_));
        }
    }

private:
    dom::element member(dom::element owner, std::string_view key) {
        key_ = key;
        return owner[key].value();
    }

    std::string text(dom::element owner, std::string_view key) {
        return std::string(member(owner, key).get_string().value());
    }

    Properties properties(dom::element owner) {
        Properties result;
        for (const auto [key, value] : dom::object(member(owner, "properties"))) {
            result.emplace(key, value.get_string().value());
        }
        return result;
    }

    TileGrid tiles(dom::element map) {
        std::vector<std::string_view> rows;
        for (const dom::element row : dom::array(member(map, "tiles"))) {
            rows.emplace_back(row.get_string().value());
        }
        return tiles_from_sketch(rows, where_);
    }

    /// Other tools write 3 as 3.0. A number past the limit stays past it, for check_reach() to refuse.
    int pixels(double value) const {
        constexpr double too_far = 4.0 * level_limits::coordinate;
        if (value != std::floor(value)) {
            throw InputError(where_, fmt::format("'{}' must be in whole pixels, not {}", key_, value));
        }
        return static_cast<int>(std::clamp(value, -too_far, too_far));
    }

    Box box(dom::array sides) const {
        return {pixels(sides.at(0)), pixels(sides.at(1)), pixels(sides.at(2)), pixels(sides.at(3))};
    }

    Placement placement(dom::element object) {
        Placement result{.kind = text(object, "kind"),
                         .name = text(object, "name"),
                         .feet = {pixels(member(object, "x")), pixels(member(object, "y"))},
                         .area = box(member(object, "area")),
                         .properties = properties(object)};
        for (const dom::element corner : dom::array(member(object, "path"))) {
            result.path.push_back({pixels(corner.at(0)), pixels(corner.at(1))});
        }
        if (std::min(result.area.width, result.area.height) < 0) {
            throw InputError(where_, "'" + result.kind + "' has a negative size");
        }
        check_reach(result, where_);
        allowance_.spend(result, where_);
        return result;
    }

    std::string_view where_;
    std::string_view key_; ///< The one that is being read.
    ObjectAllowance allowance_;
};

} // namespace

std::string level_to_json(const Level& level) {
    std::string json = R"({"theme":)" + json_quoted(level.theme);
    append_properties(json, level.properties);
    json += R"(,"tiles":[)";
    for (const std::string& row : sketch_of(level.tiles)) {
        append_separator(json);
        append_quoted(json, row);
    }
    json += R"(],"objects":[)";
    for (const Placement& object : level.objects) {
        append_object(json, object);
    }
    return json + "]}";
}

Level level_from_json(std::string name, std::string_view json) {
    // Enough for any level within the other limits, even if every byte of its text needs an escape.
    constexpr std::size_t longest = level_limits::file_bytes / 2;
    const std::string where = "the map of level '" + name + "'";
    try {
        dom::parser parser(longest);
        Level level = MapReader(where).level(parser.parse(simdjson::padded_string(json)));
        level.name = std::move(name);
        return level;
    } catch (const simdjson::simdjson_error& error) {
        throw InputError(where, error.what());
    }
}

} // namespace signalfire
