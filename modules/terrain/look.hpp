// How the terrain is drawn. Each tile of a wall is centred on a corner of the grid, and is chosen by the four cells
// that meet there: see docs/art.md.
#pragma once

#include "core/bus/module.hpp"
#include "core/draw/canvas.hpp"
#include "core/level/decoration.hpp"

namespace signalfire::terrain {

/// By which cells are filled: 1 top left, 2 top right, 4 bottom left, 8 bottom right. The first is null.
using CornerTiles = std::array<const Sprite*, 16>;

struct Look {
    CornerTiles edge;
    CornerTiles indoor;
    CornerTiles core;
    CornerTiles dirt;
    const Sprite* platform;
    const Sprite* spikes;
};

/// One for each of `themes`.
std::vector<Look> load_looks(const Module& m);

void draw(Canvas& canvas, const TileGrid& tiles, const BackWalls& back_walls, const Look& look);

} // namespace signalfire::terrain
