#include "tools/art/editor/editor.hpp"
#include "tools/art/sheet.hpp"
#include "tools/art/world/brush.hpp"

namespace signalfire::art {
namespace {

Picture block(std::string_view letters, int height = tile) {
    Picture picture(tile, tile);
    slab(picture, {0, 0, tile, height}, letters);
    return picture;
}

Picture spikes() {
    Picture picture(tile, tile);
    for (const int left : {0, tile / 2}) {
        polygon(picture, {{left, tile}, {left + 4, 4}, {left + 8, tile}}, fire[2]);
        polygon(picture, {{left, tile}, {left + 4, 4}, {left + 4, tile}}, fire[3]);
    }
    return picture;
}

Picture dirt() {
    Picture picture = block("mno");
    for (const Point pebble : {Point{3, 3}, Point{10, 5}, Point{5, 9}, Point{11, 12}}) {
        fill(picture, {pebble.x, pebble.y, 2, 2}, earth[2]);
    }
    return picture;
}

} // namespace

void write_terrain_markers(const std::filesystem::path& tilesets) {
    Picture sheet(4 * tile, tile);
    blit(sheet, block("456"), {0, 0});
    blit(sheet, block("FGH", 5), {tile, 0});
    blit(sheet, spikes(), {2 * tile, 0});
    blit(sheet, dirt(), {3 * tile, 0});
    write_png(sheet, tilesets / "terrain.png");
    write_text(R"(<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="terrain" tilewidth="16" tileheight="16" tilecount="4" columns="4">
 <image source="terrain.png" width="64" height="16"/>
</tileset>
)",
               tilesets / "terrain.tsx");
}

} // namespace signalfire::art
