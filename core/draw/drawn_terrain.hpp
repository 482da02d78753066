// The terrain as it is drawn: the cells at the map's rim go on for ever, so that the rim shows no edge.
#pragma once

#include "core/world/tiles.hpp"

namespace signalfire {

inline Tile drawn_tile(const TileGrid& tiles, Cell cell) {
    return tiles.at(
        {std::max(0, std::min(cell.column, tiles.columns() - 1)), std::max(0, std::min(cell.row, tiles.rows() - 1))});
}

} // namespace signalfire
