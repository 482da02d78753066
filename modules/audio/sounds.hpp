// Which event makes which sound.
#pragma once

#include "core/audio/cue.hpp"
#include "core/bus/module.hpp"

namespace signalfire::audio {

/// A sound that waits for the next frame, which knows where the screen is.
struct Noise {
    Cue cue;
    std::optional<Point> at{}; ///< With no place, it is heard in the middle.
    bool repeats = false;
};

using Sounder = std::function<void(const Noise&)>;

void wire_sounds(Module& m, const Sounder& sound);

} // namespace signalfire::audio
