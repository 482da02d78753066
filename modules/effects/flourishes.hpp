// Flourishes: short animations that answer an event, such as a muzzle flash, a casing, dust or a score.
#pragma once

#include "core/bus/module.hpp"

namespace signalfire::effects {

void wire_flourishes(Module& m);

} // namespace signalfire::effects
