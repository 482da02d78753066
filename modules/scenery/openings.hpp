// Where the scenery can be seen. Without a GPU every pixel drawn costs, so none is drawn behind rock or a back wall.
#pragma once

#include "core/world/tiles.hpp"

#include <functional>

namespace signalfire::scenery {

/// What hides the scenery.
struct Cover {
    TileGrid terrain{};
    TileGrid back_walls{};
};

/// Calls `visit` with boxes of the screen that do not overlap, and that hold all that `cover` leaves open in `view`.
void for_each_opening(const Cover& cover, const Box& view, const std::function<void(const Box&)>& visit);

} // namespace signalfire::scenery
