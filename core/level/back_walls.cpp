#include "core/level/back_walls.hpp"

#include "core/level/limits.hpp"

#include <algorithm>
#include <span>

namespace signalfire {
namespace {

constexpr Offset one_cell{tile_size, tile_size};
constexpr int opaque = 255;

bool same(Offset a, Offset b) {
    return a.x == b.x && a.y == b.y;
}

bool is_opaque(const Image& image, const Box& area) {
    for (int y = area.y; y < area.bottom(); ++y) {
        const std::span row(&image.at({area.x, y}), static_cast<std::size_t>(area.width));
        if (std::ranges::any_of(row, [](Color pixel) { return pixel.alpha < opaque; })) {
            return false;
        }
    }
    return true;
}

/// By Impression::number(), whether a stamp hides its whole cell.
std::vector<bool> wall_stamps(const std::vector<Stamp>& stamps) {
    // Animations can show one large tile over and over. Past this many pixels, the rest are not looked at.
    auto pixels_left = static_cast<std::int64_t>(level_limits::image_pixels);
    const auto hides = [&](const Stamp::Frame& frame) {
        pixels_left -= std::int64_t{frame.source.width} * frame.source.height;
        return pixels_left >= 0 && is_opaque(*frame.image, frame.source);
    };
    std::vector<bool> walls{false};
    for (const Stamp& stamp : stamps) {
        walls.push_back(same(stamp.size, one_cell) && same(stamp.offset, {}) &&
                        std::ranges::all_of(stamp.frames, hides));
    }
    return walls;
}

bool can_hold_walls(const DecorationLayer& layer) {
    const Offset on_the_grid = Offset::of((layer.corner / one_cell).round()) * one_cell;
    return !layer.in_front && layer.tint.alpha == opaque && same(layer.parallax, {1, 1}) &&
           same(layer.corner, on_the_grid);
}

TileGrid find_walls(const Decoration& decoration, Size cells) {
    const std::vector<bool> is_wall_stamp = wall_stamps(decoration.stamps);
    TileGrid walls(cells.width, cells.height);
    for (const DecorationLayer& layer : decoration.layers) {
        if (!can_hold_walls(layer)) {
            continue;
        }
        const Point first = (layer.corner / one_cell).round();
        for (int index = 0; const Impression impression : layer.cells) {
            const Cell cell{first.x + index % layer.grid.width, first.y + index / layer.grid.width};
            if (is_wall_stamp[impression.number()] && walls.contains(cell)) {
                walls.set(cell, Tile::solid);
            }
            ++index;
        }
    }
    return walls;
}

} // namespace

TileGrid find_indoors(const TileGrid& tiles, const TileGrid& back_walls) {
    TileGrid indoors(back_walls.columns(), back_walls.rows());
    std::vector<Cell> unvisited;
    const auto is_exposed = [&](Cell cell) {
        return back_walls.at(cell) == Tile::solid && tiles.at(cell) != Tile::solid;
    };
    const auto encloses = [&](Cell cell) { return !tiles.contains(cell) || is_wall(tiles.at(cell)); };
    const auto enter = [&](Cell cell) {
        if (is_exposed(cell) && indoors.at(cell) == Tile::empty) {
            indoors.set(cell, Tile::solid);
            unvisited.push_back(cell);
        }
    };

    for_each_cell(back_walls.bounds(), [&](Cell cell) {
        const auto [column, row] = cell;
        if (is_exposed(cell) &&
            (encloses({column, row - 1}) || encloses({column - 1, row}) || encloses({column + 1, row}))) {
            enter(cell);
        }
    });
    while (!unvisited.empty()) {
        const auto [column, row] = unvisited.back();
        unvisited.pop_back();
        for (const Cell beside : {Cell{column - 1, row}, {column + 1, row}, {column, row - 1}, {column, row + 1}}) {
            enter(beside);
        }
    }
    return indoors;
}

BackWalls find_back_walls(const Decoration& decoration, const TileGrid& terrain) {
    const TileGrid walls = find_walls(decoration, {terrain.columns(), terrain.rows()});
    return {walls, find_indoors(terrain, walls)};
}

} // namespace signalfire
