// Where the scenery can be seen. Without a GPU every pixel drawn costs, so none is drawn behind thick rock.
#pragma once

#include "core/world/tiles.hpp"

#include <functional>

namespace signalfire::scenery {

/// Calls `visit` with boxes of the screen that do not overlap, and that cover all that the rock in `view` leaves open.
void for_each_opening(const TileGrid& tiles, const Box& view, const std::function<void(const Box&)>& visit);

} // namespace signalfire::scenery
