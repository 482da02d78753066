#include "modules/terrain/look.hpp"

#include "core/draw/drawn_terrain.hpp"
#include "core/draw/tiling.hpp"
#include "core/level/theme.hpp"
#include "modules/terrain/spikes.hpp"

namespace signalfire::terrain {
namespace {

constexpr std::size_t all_four = 15;

/// A wall's frames are the pieces of one texture, row by row.
constexpr Size texture_cells{6, 4};

/// Whether every cell that `area` overlaps is drawn as solid.
bool is_all_rock(const TileGrid& tiles, const Box& area) {
    bool rock = true;
    for_each_cell(area, [&](Cell cell) { rock = rock && drawn_tile(tiles, cell) == Tile::solid; });
    return rock;
}

CornerTiles corner_tiles(const Module& m, const std::string& name) {
    CornerTiles tiles{};
    for (std::size_t filled = 1; filled < tiles.size(); ++filled) {
        tiles[filled] = &m.sprite(name + "_" + std::to_string(filled));
    }
    return tiles;
}

/// Which of the cells around the top left corner of `cell` pass `test`, as an index into CornerTiles.
template <typename Test>
std::size_t around_corner(Cell cell, Test test) {
    const auto bit = [&](int left, int up, std::size_t value) {
        return test(Cell{cell.column - left, cell.row - up}) ? value : 0;
    };
    return bit(1, 1, 1) | bit(0, 1, 2) | bit(1, 0, 4) | bit(0, 0, 8);
}

void draw_corner(Canvas& canvas, const TileGrid& tiles, const BackWalls& back_walls, Cell corner, const Look& look) {
    const auto lay = [&](const Sprite* sprite) {
        const int frame = wrapped(corner.row, texture_cells.height) * texture_cells.width +
                          wrapped(corner.column, texture_cells.width);
        canvas.sprite(Layer::map, *sprite, corner.box().corner(), {.frame = frame});
    };
    const auto is_rock = [&](Cell cell) { return drawn_tile(tiles, cell) == Tile::solid; };
    const auto is_dirt = [&](Cell cell) { return drawn_tile(tiles, cell) == Tile::dirt; };
    const auto is_buried = [&](Cell cell) { return is_all_rock(tiles, cell.box().grown(tile_size)); };

    const std::size_t rock = around_corner(corner, is_rock);
    if (rock == all_four) {
        const std::size_t buried = around_corner(corner, is_buried);
        lay(buried == 0 ? look.edge[all_four] : look.core[buried]);
        return;
    }
    const std::size_t dirt = around_corner(corner, is_dirt);
    // Dirt goes on under the rock beside it, so that no sky shows in the joint.
    if (dirt != 0) {
        lay(look.dirt[dirt | rock]);
    }
    if (rock == 0) {
        return;
    }
    const auto is_closed_by = [&](const TileGrid& walls) {
        const auto is_walled = [&](Cell cell) { return drawn_tile(walls, cell) == Tile::solid; };
        return (rock | dirt | around_corner(corner, is_walled)) == all_four;
    };
    // There may be no scenery behind a back wall, even outdoors, to show through a ragged edge.
    if (is_closed_by(back_walls.all)) {
        lay(look.indoor[rock]);
    }
    if (!is_closed_by(back_walls.indoors)) {
        lay(look.edge[rock]);
    }
}

/// The frames are: alone, the left end, the middle, the right end.
int platform_frame(const TileGrid& tiles, Cell cell) {
    const auto joins = [&](int side) {
        const Tile beside = drawn_tile(tiles, {cell.column + side, cell.row});
        return beside == Tile::platform || beside == Tile::solid;
    };
    if (joins(-1)) {
        return joins(1) ? 2 : 3;
    }
    return joins(1) ? 1 : 0;
}

void draw_fitting(Canvas& canvas, const TileGrid& tiles, Cell cell, const Look& look) {
    const Point at = cell.box().corner();
    if (tiles.at(cell) == Tile::platform) {
        canvas.sprite(Layer::map, *look.platform, at, {.frame = platform_frame(tiles, cell)});
    } else if (tiles.at(cell) == Tile::spikes) {
        canvas.sprite(Layer::map, *look.spikes, at, {.frame = static_cast<int>(spikes_point(tiles, cell))});
    }
}

} // namespace

std::vector<Look> load_looks(const Module& m) {
    std::vector<Look> looks;
    for (const std::string_view name : themes) {
        const std::string theme(name);
        looks.push_back({corner_tiles(m, theme + "_edge"), corner_tiles(m, theme + "_indoor"),
                         corner_tiles(m, theme + "_core"), corner_tiles(m, "dirt_edge"), &m.sprite(theme + "_platform"),
                         &m.sprite("spikes")});
    }
    return looks;
}

void draw(Canvas& canvas, const TileGrid& tiles, const BackWalls& back_walls, const Look& look) {
    for_each_cell(canvas.view(), [&](Cell cell) { draw_fitting(canvas, tiles, cell, look); });
    for_each_cell(canvas.view().moved({tile_size / 2, tile_size / 2}),
                  [&](Cell corner) { draw_corner(canvas, tiles, back_walls, corner, look); });
}

} // namespace signalfire::terrain
