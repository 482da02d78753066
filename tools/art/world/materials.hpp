// What each theme's ground is made of.
#pragma once

#include "tools/art/world/ground.hpp"

namespace signalfire::art {

Material turfed_boulders();
Material steel_plates();
Material slate();
/// The destructible ground, alike in every theme so that players know it.
Material clods();

} // namespace signalfire::art
