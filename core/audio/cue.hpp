// Cue: one playing of a sound.
#pragma once

#include "core/text/name.hpp"

namespace signalfire {

struct Cue {
    Name sound;
    float gain = 1;
    float pan = 0;        ///< -1 is left, 1 is right.
    float speed = 1;      ///< 2 is an octave up.
    bool in_world = true; ///< The world's sounds wait out a pause and end with the run. A menu's do neither.
};

} // namespace signalfire
