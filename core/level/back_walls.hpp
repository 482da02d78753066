// Back walls: the cells that decoration closes off from the sky. They count as indoors, and need no scenery behind
// them.
#pragma once

#include "core/level/decoration.hpp"
#include "core/level/level.hpp"

namespace signalfire {

/// Solid where an opaque tile of a layer behind the level fills exactly that cell, wherever the view is.
TileGrid find_back_walls(const Decoration& decoration, Size cells);

inline TileGrid back_walls_of(const Level& level) {
    return level.decoration == nullptr ? TileGrid{} : level.decoration->back_walls;
}

} // namespace signalfire
