#include "tools/art/world/tileset.hpp"

#include "tools/art/sheet.hpp"

#include <algorithm>
#include <map>
#include <sstream>
#include <stdexcept>

namespace signalfire::art {
namespace {

constexpr int columns = 24;
constexpr int frame_milliseconds = 100;

bool overlap(Rect one, Rect other) {
    return one.x < other.x + other.width && other.x < one.x + one.width && one.y < other.y + other.height &&
           other.y < one.y + one.height;
}

/// The first free place, in tiles.
Rect place(const std::string& name, const Picture& picture, const std::vector<Rect>& taken) {
    if (picture.width() % tile != 0 || picture.height() % tile != 0 || picture.width() > columns * tile) {
        throw std::runtime_error(name + " does not fit the tile grid");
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
    out << "  <properties>\n"
        << R"(   <property name="columns" type="int" value=")" << area.width << "\"/>\n"
        << R"(   <property name="name" value=")" << decoration.name << "\"/>\n"
        << (decoration.repeat ? "   <property name=\"repeat\" type=\"bool\" value=\"true\"/>\n" : "")
        << R"(   <property name="rows" type="int" value=")" << area.height << "\"/>\n  </properties>\n";
    return out.str();
}

int tile_id(Rect area, Point within = {}) {
    return (area.y + within.y) * columns + area.x + within.x;
}

std::string animation(const std::vector<Rect>& frames, Point within) {
    std::ostringstream out;
    out << "  <animation>\n";
    for (const Rect frame : frames) {
        out << R"(   <frame tileid=")" << tile_id(frame, within) << R"(" duration=")" << frame_milliseconds << "\"/>\n";
    }
    out << "  </animation>\n";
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
        out << " <tile id=\"" << id << "\">\n" << text << " </tile>\n";
    }
    out << "</tileset>\n";
    return out.str();
}

} // namespace

Decoration animated(const std::string& name, int frames, Picture (*paint)(double phase), bool repeat) {
    Decoration decoration{name, paint(0), repeat};
    for (int frame = 1; frame < frames; ++frame) {
        decoration.later_frames.push_back(paint(static_cast<double>(frame) / frames));
    }
    return decoration;
}

void write_tileset(const Decorations& decorations, const std::filesystem::path& stem) {
    std::vector<Rect> places;
    std::vector<const Picture*> pictures;
    int rows = 0;
    const auto add = [&](const std::string& name, const Picture& picture) {
        const Rect area = places.emplace_back(place(name, picture, places));
        pictures.push_back(&picture);
        rows = std::max(rows, area.y + area.height);
        return area;
    };
    std::map<int, std::string> tiles;
    for (const Decoration& decoration : decorations) {
        const Rect area = add(decoration.name, decoration.picture);
        tiles[tile_id(area)] = properties(decoration, area);
    }
    // Levels never refer to the later frames, so those go last, where they may move.
    for (std::size_t index = 0; index < decorations.size(); ++index) {
        std::vector<Rect> frames{places[index]};
        for (const Picture& frame : decorations[index].later_frames) {
            frames.push_back(add(decorations[index].name, frame));
        }
        if (frames.size() > 1) {
            each_pixel({0, 0, frames[0].width, frames[0].height},
                       [&](int x, int y) { tiles[tile_id(frames[0], {x, y})] += animation(frames, {x, y}); });
        }
    }
    Picture sheet(columns * tile, rows * tile);
    for (std::size_t index = 0; index < places.size(); ++index) {
        blit(sheet, *pictures[index], {places[index].x * tile, places[index].y * tile});
    }
    write_png(sheet, stem.string() + ".png");
    write_text(tsx(stem.filename().string(), rows, tiles), stem.string() + ".tsx");
}

} // namespace signalfire::art
