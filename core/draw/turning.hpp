// Turning a sprite to point the way. It uses floats, and so is for drawing only.
#pragma once

#include "core/world/geometry.hpp"

#include <cmath>
#include <numbers>

namespace signalfire {

/// The Style::degrees of a sprite that is drawn pointing right, for it to point along `way`.
inline float degrees_of(Vec2 way) {
    return std::atan2(way.y.to_float(), way.x.to_float()) * 180 / std::numbers::pi_v<float>;
}

} // namespace signalfire
