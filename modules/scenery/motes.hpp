// Motes: fireflies, embers or spores, which drift in the air behind the level.
#pragma once

#include "modules/scenery/backdrop.hpp"

namespace signalfire::scenery {

/// `theme` is a place in `themes`. Their places follow from the time, so they need no state.
void draw_motes(Canvas& canvas, std::size_t theme, const Viewpoint& from);

} // namespace signalfire::scenery
