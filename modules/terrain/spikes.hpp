// Spikes grow out of whichever wall they touch, and hurt where they are seen.
#pragma once

#include "core/world/tiles.hpp"

namespace signalfire::terrain {

/// In the order of the sprite's frames.
enum class Pointing { up, down, right, left };

Pointing spikes_point(const TileGrid& tiles, Cell cell);

/// `length` is how far the spikes reach into their cell, in pixels.
bool touches_spikes(const TileGrid& tiles, const Box& box, int length);

} // namespace signalfire::terrain
