// Indoors: where the terrain is bare, because it belongs to a room, a tunnel or a pit.
#pragma once

#include "core/world/tiles.hpp"

namespace signalfire::terrain {

/// What stands behind the terrain. Each grid is solid in the cells that it names.
struct Background {
    TileGrid back_walls{};
    TileGrid indoors{}; ///< The back walls that join a roof, a side wall or the map's rim, as a tent does not.
};

Background background_of(const TileGrid& tiles, const TileGrid& back_walls);

} // namespace signalfire::terrain
