// The pictures behind each theme's levels.
#pragma once

#include "tools/art/world/brush.hpp"

namespace signalfire::art {

inline constexpr int screen_width = 640;

/// All but the sky repeat sideways. Each of the three layers ends in rows that have no gap.
struct Backdrop {
    Picture sky;
    Picture overhead; ///< Clouds, or a cave's roof.
    Picture far;
    Picture middle;
    Picture near;
    Picture pillar; ///< Repeats upwards, close behind the level. May be empty.
};

Backdrop outpost_backdrop();
Backdrop refinery_backdrop();
Backdrop mine_backdrop();

/// The height of the sky picture: enough to reach behind the far layer wherever the camera is.
inline constexpr int sky_height = 260;

/// Fills each column from `top(x)` down.
template <class Top>
void raise_ground(Picture& picture, Top top, Colour colour) {
    for (int x = 0; x < picture.width(); ++x) {
        fill(picture, {x, static_cast<int>(top(x)), 1, picture.height()}, colour);
    }
}
/// Dissolves the picture's painted pixels into `colour`, between two rows.
void sink_in_mist(Picture& picture, int from, int to, Colour colour);

} // namespace signalfire::art
