#include "tools/art/world/backdrops.hpp"

#include <cmath>

namespace signalfire::art {

void sink_in_mist(Picture& picture, int from, int to, Colour colour) {
    each_pixel(picture.bounds(), [&](int x, int y) {
        const double drift = swell(x + y / 2 * 37, screen_width, 12, 70) * 0.35;
        const double share = static_cast<double>(y - from) / (to - from) * 1.35 - drift;
        if (picture.painted(x, y) && dither(x, y, std::floor(share * 4) / 4)) {
            picture.set(x, y, colour);
        }
    });
}

} // namespace signalfire::art
