// Arithmetic for pictures that repeat, or that are cut to a part of the screen.
#pragma once

#include "core/world/geometry.hpp"

namespace signalfire {

/// From 0 to `period` - 1, for negative values too.
constexpr int wrapped(int value, int period) {
    const int rest = value % period;
    return rest < 0 ? rest + period : rest;
}

/// Of no width or no height if the boxes do not overlap.
constexpr Box common_part(const Box& a, const Box& b) {
    const Point corner{std::max(a.x, b.x), std::max(a.y, b.y)};
    return {corner.x, corner.y, std::max(0, std::min(a.right(), b.right()) - corner.x),
            std::max(0, std::min(a.bottom(), b.bottom()) - corner.y)};
}

} // namespace signalfire
