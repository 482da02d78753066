// The fire that the game is named after.
#pragma once

#include "tools/art/picture.hpp"

namespace signalfire::art {

/// Flickers as `phase` goes from 0 to 1, and is then as it began.
Picture flame(int width, int height, double phase);

} // namespace signalfire::art
