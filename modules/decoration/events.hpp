// What the decoration tells other modules.
#pragma once

#include "core/bus/event.hpp"

namespace signalfire {

/// The level's decoration is drawn in this run, so nothing need be drawn behind its back walls.
struct Decorated {};
BOOST_DESCRIBE_STRUCT(Decorated, (), ())

} // namespace signalfire
