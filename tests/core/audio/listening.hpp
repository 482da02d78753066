// Test sounds, and measurements of what a mixer plays.
#pragma once

#include "core/audio/block.hpp"
#include "core/audio/mixer.hpp"

#include <vector>

namespace signalfire {

using Samples = std::vector<Stereo>;

/// The mixer's next `seconds`, from -1 to 1.
Samples listen(Mixer& mixer, double seconds);

/// The largest magnitude on each side.
Stereo peaks(std::span<const Stereo> samples);
float peak(std::span<const Stereo> samples);

/// The largest difference between neighbours: a click, if it is far above that of the sound itself.
float largest_step(std::span<const Stereo> samples);

/// The bytes of a 16-bit WAV file that holds a cosine, which starts and ends with a step.
std::string tone(double hz, double seconds, int rate = mixer_rate, int channels = 1);

inline constexpr float tone_peak = 0.25F;

} // namespace signalfire
