// Back walls: the cells that decoration closes off from the sky. They need no scenery behind them.
#pragma once

#include "core/level/decoration.hpp"
#include "core/level/level.hpp"

namespace signalfire {

/// They are where an opaque tile of a layer behind the level fills exactly that cell, wherever the view is.
BackWalls find_back_walls(const Decoration& decoration, const TileGrid& terrain);

/// Those of `back_walls` that join a roof, a side wall or the map's rim, as a tent does not.
TileGrid find_indoors(const TileGrid& tiles, const TileGrid& back_walls);

inline BackWalls back_walls_of(const Level& level) {
    return level.decoration == nullptr ? BackWalls{} : level.decoration->back_walls;
}

} // namespace signalfire
