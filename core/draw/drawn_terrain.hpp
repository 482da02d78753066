// The terrain as it is drawn: the cells at the map's rim go on for ever, so that the rim shows no edge.
#pragma once

#include "core/world/tiles.hpp"

namespace signalfire {

inline Tile drawn_tile(const TileGrid& tiles, Cell cell) {
    return tiles.at(
        {std::max(0, std::min(cell.column, tiles.columns() - 1)), std::max(0, std::min(cell.row, tiles.rows() - 1))});
}

/// Whether every cell that `area` overlaps is drawn as solid.
inline bool is_all_rock(const TileGrid& tiles, const Box& area) {
    bool rock = true;
    for_each_cell(area, [&](Cell cell) { rock = rock && drawn_tile(tiles, cell) == Tile::solid; });
    return rock;
}

} // namespace signalfire
