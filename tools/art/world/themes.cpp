#include "tools/art/world/themes.hpp"

#include "tools/art/grid.hpp"
#include "tools/art/world/backdrops.hpp"
#include "tools/art/world/decorations.hpp"
#include "tools/art/world/materials.hpp"

namespace signalfire::art {
namespace {

/// Upright slices, as frames. The game trims each frame, and so spends less on the clear pixels around a skyline.
std::vector<Picture> sliced(const Picture& picture) {
    constexpr int width = 40;
    std::vector<Picture> slices;
    for (int x = 0; x < picture.width(); x += width) {
        slices.push_back(cropped(picture, {x, 0, width, picture.height()}));
    }
    return slices;
}

/// A layer's origin is on the row from which it hides all that is behind it.
Sprite layer(const std::string& name, const Picture& picture) {
    int covered_from = 0;
    each_pixel(picture.bounds(), [&](int x, int y) { covered_from = picture.painted(x, y) ? covered_from : y + 1; });
    return {name, sliced(picture), {0, covered_from}};
}

Sheet theme_sheet(const std::string& theme, const Material& ground, const Backdrop& backdrop, const Grids& grids) {
    Sheet sheet{{theme + "_sky", {backdrop.sky}},      {theme + "_overhead", sliced(backdrop.overhead)},
                layer(theme + "_far", backdrop.far),   layer(theme + "_middle", backdrop.middle),
                layer(theme + "_near", backdrop.near), {theme + "_platform", grids.frames(theme + "_platform")}};
    if (backdrop.pillar.width() > 0) {
        sheet.push_back({theme + "_pillar", {backdrop.pillar}});
    }
    for (const Sheet& tiles : {edge_tiles(theme + "_edge", ground), indoor_tiles(theme + "_indoor", ground),
                               core_tiles(theme + "_core", ground)}) {
        sheet.insert(sheet.end(), tiles.begin(), tiles.end());
    }
    return sheet;
}

Sheet common_sheet(const Grids& grids) {
    Sheet sheet = edge_tiles("dirt_edge", clods());
    const Picture& up = grids["spikes"];
    sheet.push_back({"spikes", {up, upside_down(up), turned(up), mirrored(turned(up))}});
    return sheet;
}

} // namespace

void write_themes(const std::filesystem::path& resources) {
    const Grids grids("world/terrain.grid");
    const auto write = [&](const std::string& theme, const Material& ground, const Backdrop& backdrop,
                           const Decorations& decorations) {
        write_sheet(theme_sheet(theme, ground, backdrop, grids), resources / "sprites" / theme);
        write_tileset(decorations, resources / "levels" / "tilesets" / theme);
    };
    write("outpost", turfed_boulders(), outpost_backdrop(), outpost_decorations());
    write("refinery", steel_plates(), refinery_backdrop(), refinery_decorations());
    write("mine", slate(), mine_backdrop(), mine_decorations());
    write_sheet(common_sheet(grids), resources / "sprites" / "terrain");
}

} // namespace signalfire::art
