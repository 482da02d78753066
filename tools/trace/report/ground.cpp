#include "core/level/sketch.hpp"
#include "tools/trace/report/drawings.hpp"
#include "tools/trace/report/html.hpp"

#include <fmt/core.h>
#include <simdjson.h>

#include <cmath>

namespace signalfire::analysis {
namespace {

namespace dom = simdjson::dom;
using Value = simdjson::simdjson_result<dom::element>;

std::vector<dom::element> items(Value list) {
    std::vector<dom::element> all;
    if (list.is_array()) {
        for (const dom::element item : dom::array(list)) {
            all.push_back(item);
        }
    }
    return all;
}

std::string_view text(Value value) {
    return value.is_string() ? std::string_view(value) : "";
}

double number(Value value) {
    return value.is_number() ? double(value) : 0;
}

/// Each stretch of `tile` in a row is one rectangle, in tiles.
std::string draw_tiles(std::span<const std::string_view> rows, Tile tile, std::string_view style, double top,
                       double height) {
    const char letter = letter_of(tile);
    std::string path;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t x = rows[y].find(letter); x < rows[y].size(); x = rows[y].find(letter, x)) {
            const std::size_t end = std::min(rows[y].find_first_not_of(letter, x), rows[y].size());
            path += fmt::format("M{} {}h{}v{}H{}z", x, static_cast<double>(y) + top, end - x, height, x);
            x = end;
        }
    }
    return fmt::format(R"svg(<path class="{}" transform="scale({})" d="{}"/>)svg", style, cell_size, path);
}

struct Label {
    std::string_view name;
    double x;
    double y;
    double width;
};

/// A zone may be several boxes, and gets one name. That moves down until it covers no other.
void draw_zone(dom::element zone, Ground& ground, std::vector<Label>& labels) {
    constexpr std::size_t most_labels = 100;
    const Value area = zone["area"];
    const double x = number(area.at(0));
    const double y = number(area.at(1));
    ground.labels +=
        fmt::format(R"(<rect x="{}" y="{}" width="{}" height="{}"/>)", x, y, number(area.at(2)), number(area.at(3)));
    const std::string_view name = text(zone["name"]);
    if (labels.size() == most_labels || std::ranges::count(labels, name, &Label::name) > 0) {
        return;
    }
    const double line = 12 * pixel_scale(ground.width, ground.height);
    Label label{name, x, std::max(y - line / 3, line), static_cast<double>(name.size()) * line / 2};
    const auto is_covered = [&](const Label& other) {
        return std::abs(other.y - label.y) < line && other.x < label.x + label.width && label.x < other.x + other.width;
    };
    for (std::size_t tries = 0; tries < labels.size() && std::ranges::any_of(labels, is_covered); ++tries) {
        label.y += line;
    }
    ground.labels += fmt::format(R"(<text x="{:.0f}" y="{:.0f}">{}</text>)", label.x, label.y, html(name));
    labels.push_back(label);
}

std::string draw_thing(dom::element object) {
    const std::string_view kind = text(object["kind"]);
    return fmt::format(R"(<rect class="{}" x="{}" y="{}" width="10" height="16" rx="3"><title>{}</title></rect>)",
                       kind == "player" ? "start" : "thing", number(object["x"]) - 5, number(object["y"]) - 16,
                       html(kind));
}

} // namespace

double pixel_scale(std::int64_t width, std::int64_t height) {
    constexpr double page_width = 1280;
    constexpr double tallest = 680;
    return std::max({static_cast<double>(width) / page_width, static_cast<double>(height) / tallest, 0.5});
}

Ground draw_ground(std::string id, const std::string& map) {
    dom::parser parser;
    const Value level = parser.parse(map);
    Ground ground{std::move(id)};
    std::vector<std::string_view> rows;
    for (dom::element row : items(level["tiles"])) {
        rows.push_back(row.is_string() ? std::string_view(row) : "");
        ground.width = std::max(ground.width, std::ssize(rows.back()) * cell_size);
    }
    ground.height = std::ssize(rows) * cell_size;
    ground.svg = draw_tiles(rows, Tile::solid, "solid", 0, 1) + draw_tiles(rows, Tile::dirt, "dirt", 0, 1) +
                 draw_tiles(rows, Tile::platform, "platform", 0, 0.375) +
                 draw_tiles(rows, Tile::spikes, "spikes", 0.5, 0.5);
    std::vector<Label> labels;
    for (const dom::element object : items(level["objects"])) {
        if (text(object["kind"]) == "zone") {
            draw_zone(object, ground, labels);
        } else {
            ground.svg += draw_thing(object);
        }
    }
    return ground;
}

} // namespace signalfire::analysis
