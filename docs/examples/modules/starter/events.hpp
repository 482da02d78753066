// The events of starter that other modules and tests may hear.
#pragma once

#include "core/bus/event.hpp"

namespace signalfire {

/// The player has jumped as often as config/starter.toml asks.
struct StarterReached {
    int jumps = 0;
};
BOOST_DESCRIBE_STRUCT(StarterReached, (), (jumps))

} // namespace signalfire
