#include "tools/art/actors/actors.hpp"
#include "tools/art/editor/editor.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>

namespace signalfire::art {
namespace {

struct Entry {
    std::string kind;
    std::string sprite = kind;
    std::string color{};
};

/// Maps refer to these by place, so new ones go at the end.
std::vector<Entry> entries() {
    return {
        {"player", "player_idle_level"},
        {"zone"},
        {"drum"},
        {"health"},
        {"spread_gun"},
        {"beam_gun"},
        {"grenade_gun"},
        {"keycard", "keycard_red", "red"},
        {"keycard", "keycard_green", "green"},
        {"keycard", "keycard_blue", "blue"},
        {"locked_door", "locked_door_red", "red"},
        {"locked_door", "locked_door_green", "green"},
        {"locked_door", "locked_door_blue", "blue"},
        {"door"},
        {"weak_door"},
        {"lift"},
        {"green_soldier", "green_soldier_idle"},
        {"blue_soldier", "blue_soldier_idle"},
        {"grey_drone"},
        {"red_drone"},
        {"splitter"},
        {"shard"},
        {"bomber"},
        {"siege_walker", "walker_hull"},
        {"furnace", "furnace_hull"},
        {"borer", "borer_head"},
        {"boss_door"},
        {"camera_lock"},
        {"spawn_point", "boss_mark"},
    };
}

/// For a rectangle that has no look in the game. It still shows what is behind it when it is stretched.
Sprite region_sprite(const std::string& name, Colour colour) {
    Picture picture(3 * tile, 3 * tile, with_alpha(colour, 200));
    fill(picture, {1, 1, 3 * tile - 2, 3 * tile - 2}, with_alpha(colour, 40));
    return {name, {picture}, feet_of(picture)};
}

Sheet all_sprites() {
    Sheet all{region_sprite("zone", fire[4]), region_sprite("camera_lock", azure[2])};
    for (const Sheet& sheet : {player_sheet(), enemies_sheet(), props_sheet(), bosses_sheet()}) {
        all.insert(all.end(), sheet.begin(), sheet.end());
    }
    return all;
}

/// An odd number of cells wide, so that an icon that is snapped to the grid stands in the middle of a cell.
Picture icon_of(const Sprite& sprite) {
    const Picture& frame = sprite.frames.front();
    int reach = 0;
    int top = frame.height();
    int bottom = 0;
    each_pixel(frame.bounds(), [&](int x, int y) {
        if (frame.painted(x, y)) {
            reach = std::max({reach, sprite.origin.x - x, x + 1 - sprite.origin.x});
            top = std::min(top, y);
            bottom = std::max(bottom, y + 1);
        }
    });
    const int half = tile / 2 + (reach + tile / 2 - 1) / tile * tile;
    return cropped(frame, {sprite.origin.x - half, top, 2 * half, bottom - top});
}

/// With their defaults, so that Tiled lists them for each object that is placed.
std::string properties_of(const Entry& entry) {
    std::string lines;
    if (!entry.color.empty()) {
        lines += R"(   <property name="color" propertytype="key_color" value=")" + entry.color + "\"/>\n";
    }
    if (entry.kind == "zone") {
        lines += "   <property name=\"hint\" value=\"\"/>\n";
    }
    if (entry.kind == "health" || entry.kind.ends_with("_gun")) {
        lines += "   <property name=\"restocks\" type=\"bool\" value=\"false\"/>\n";
    }
    return lines.empty() ? lines : "  <properties>\n" + lines + "  </properties>\n";
}

std::string tile_element(int id, const Entry& entry, const std::string& file, const Picture& icon) {
    std::ostringstream out;
    out << R"( <tile id=")" << id << R"(" type=")" << entry.kind << "\">\n" << properties_of(entry);
    out << R"(  <image width=")" << icon.width() << R"(" height=")" << icon.height() << R"(" source=")" << file
        << "\"/>\n </tile>\n";
    return out.str();
}

} // namespace

void write_object_palette(const std::filesystem::path& tilesets) {
    const Sheet sprites = all_sprites();
    std::string tiles;
    Point largest;
    int count = 0;
    for (const Entry& entry : entries()) {
        const auto sprite = std::ranges::find(sprites, entry.sprite, &Sprite::name);
        if (sprite == sprites.end()) {
            throw std::runtime_error("the object palette needs the sprite " + entry.sprite);
        }
        const Picture icon = icon_of(*sprite);
        const std::string file = "objects/" + (entry.color.empty() ? entry.kind : entry.sprite) + ".png";
        write_png(icon, tilesets / file);
        tiles += tile_element(count++, entry, file, icon);
        largest = {std::max(largest.x, icon.width()), std::max(largest.y, icon.height())};
    }
    std::ostringstream out;
    out << R"(<?xml version="1.0" encoding="UTF-8"?>)" << '\n'
        << R"(<tileset version="1.8" name="objects" tilewidth=")" << largest.x << R"(" tileheight=")" << largest.y
        << R"(" tilecount=")" << count << "\" columns=\"0\">\n"
        << tiles << "</tileset>\n";
    write_text(out.str(), tilesets / "objects.tsx");
}

} // namespace signalfire::art
