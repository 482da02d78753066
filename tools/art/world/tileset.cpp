#include "tools/art/world/tileset.hpp"

#include "tools/art/sheet.hpp"
#include "tools/art/world/brush.hpp"

#include <algorithm>
#include <map>
#include <sstream>
#include <stdexcept>

namespace signalfire::art {
namespace {

constexpr int columns = 24;

bool overlap(Rect one, Rect other) {
    return one.x < other.x + other.width && other.x < one.x + one.width && one.y < other.y + other.height &&
           other.y < one.y + one.height;
}

/// The first free place, in tiles.
Rect place(const Decoration& decoration, const std::vector<Rect>& taken) {
    const Picture& picture = decoration.picture;
    if (picture.width() % tile != 0 || picture.height() % tile != 0 || picture.width() > columns * tile) {
        throw std::runtime_error(decoration.name + " does not fit the tile grid");
    }
    for (int id = 0;; ++id) {
        const Rect area{id % columns, id / columns, picture.width() / tile, picture.height() / tile};
        if (area.x + area.width <= columns &&
            std::ranges::none_of(taken, [&](Rect other) { return overlap(area, other); })) {
            return area;
        }
    }
}

std::string properties(const Decoration& decoration, Rect area) {
    std::ostringstream out;
    out << R"(   <property name="columns" type="int" value=")" << area.width << "\"/>\n"
        << R"(   <property name="name" value=")" << decoration.name << "\"/>\n"
        << (decoration.repeat ? "   <property name=\"repeat\" type=\"bool\" value=\"true\"/>\n" : "")
        << R"(   <property name="rows" type="int" value=")" << area.height << "\"/>\n";
    return out.str();
}

std::string tsx(const std::string& name, int rows, const std::map<int, std::string>& tiles) {
    std::ostringstream out;
    out << R"(<?xml version="1.0" encoding="UTF-8"?>)" << '\n'
        << R"(<tileset version="1.8" name=")" << name << R"(" tilewidth="16" tileheight="16" tilecount=")"
        << rows * columns << "\" columns=\"" << columns << "\">\n"
        << " <image source=\"" << name << ".png\" width=\"" << columns * tile << "\" height=\"" << rows * tile
        << "\"/>\n";
    for (const auto& [id, text] : tiles) {
        out << " <tile id=\"" << id << "\">\n  <properties>\n" << text << "  </properties>\n </tile>\n";
    }
    out << "</tileset>\n";
    return out.str();
}

} // namespace

void write_tileset(const Decorations& decorations, const std::filesystem::path& stem) {
    std::vector<Rect> places;
    std::map<int, std::string> tiles;
    int rows = 0;
    for (const Decoration& decoration : decorations) {
        const Rect area = places.emplace_back(place(decoration, places));
        tiles[area.y * columns + area.x] = properties(decoration, area);
        rows = std::max(rows, area.y + area.height);
    }
    Picture picture(columns * tile, rows * tile);
    for (std::size_t index = 0; index < places.size(); ++index) {
        blit(picture, decorations[index].picture, {places[index].x * tile, places[index].y * tile});
    }
    write_png(picture, stem.string() + ".png");
    write_text(tsx(stem.filename().string(), rows, tiles), stem.string() + ".tsx");
}

} // namespace signalfire::art
