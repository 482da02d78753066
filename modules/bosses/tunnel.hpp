// Tunnel: the line that the borer's head takes and its body follows. It runs straight, bends, and runs straight again.
#pragma once

#include "core/world/geometry.hpp"

namespace signalfire::bosses {

struct Tunnel {
    Point mouth{}; ///< Where it breaks into the arena. Distances count from here.
    Degrees heading{};
    int lead = 0; ///< The distance to the bend.
    int radius = 0;
    Degrees bend{}; ///< Clockwise.

    Fixed end_of_bend() const;
    /// In degrees.
    Fixed heading_at(Fixed distance) const;
    Point at(Fixed distance) const;
};

} // namespace signalfire::bosses
