// What the endless mode tells other modules.
#pragma once

#include "core/bus/event.hpp"

namespace signalfire {

/// A wave of enemies is on its way. The first is wave 1.
struct WaveStarted {
    int wave = 0;
    int enemies = 0;
};
BOOST_DESCRIBE_STRUCT(WaveStarted, (), (wave, enemies))

/// The last enemy of a wave is gone.
struct WaveCleared {
    int wave = 0;
};
BOOST_DESCRIBE_STRUCT(WaveCleared, (), (wave))

} // namespace signalfire
