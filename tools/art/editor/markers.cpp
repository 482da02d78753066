#include "tools/art/editor/editor.hpp"
#include "tools/art/sheet.hpp"

namespace signalfire::art {
namespace {

constexpr int side = 16;

Picture block(Colour light, Colour face, Colour shade, int height = side) {
    Picture picture(side, side);
    fill(picture, {0, 0, side, height}, shade);
    fill(picture, {0, 0, side - 1, height - 1}, light);
    fill(picture, {1, 1, side - 2, height - 2}, face);
    return picture;
}

Picture spikes() {
    Picture picture(side, side);
    for (const int left : {0, side / 2}) {
        polygon(picture, {{left, side}, {left + 4, 4}, {left + 8, side}}, fire[2]);
        polygon(picture, {{left, side}, {left + 4, 4}, {left + 4, side}}, fire[3]);
    }
    return picture;
}

Picture dirt() {
    Picture picture = block(earth[4], earth[3], earth[2]);
    for (const Point pebble : {Point{3, 3}, Point{10, 5}, Point{5, 9}, Point{11, 12}}) {
        fill(picture, {pebble.x, pebble.y, 2, 2}, earth[2]);
    }
    return picture;
}

} // namespace

void write_terrain_markers(const std::filesystem::path& tilesets) {
    Picture sheet(4 * side, side);
    blit(sheet, block(night[6], night[5], night[4]), {0, 0});
    blit(sheet, block(teal[3], teal[2], teal[1], 5), {side, 0});
    blit(sheet, spikes(), {2 * side, 0});
    blit(sheet, dirt(), {3 * side, 0});
    write_png(sheet, tilesets / "terrain.png");
    write_text(R"(<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="terrain" tilewidth="16" tileheight="16" tilecount="4" columns="4">
 <image source="terrain.png" width="64" height="16"/>
</tileset>
)",
               tilesets / "terrain.tsx");
}

} // namespace signalfire::art
