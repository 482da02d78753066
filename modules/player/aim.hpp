// Where the trooper's gun points.
#pragma once

#include "modules/player/motion.hpp"

namespace signalfire::player {

enum class Aim { up, high, level, low, down };
BOOST_DESCRIBE_ENUM(Aim, up, high, level, low, down)

Aim aim_of(const Trooper& trooper, Buttons held);
Degrees angle_of(Aim aim, Facing facing);
Point muzzle(const Trooper& trooper, Aim aim);

} // namespace signalfire::player
