// Going part of the way. A share runs from 0 to 1.
#pragma once

#include "core/world/geometry.hpp"

namespace signalfire {

/// The same journey, with a gentle start and a gentle end.
constexpr Fixed eased(Fixed share) {
    return share * share * (3 - 2 * share);
}

constexpr Point between(Point from, Point to, Fixed share) {
    return from + (Vec2::of(to - from) * share).round();
}

} // namespace signalfire
