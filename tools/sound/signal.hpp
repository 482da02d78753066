// Stereo sample buffers, and the sums and measurements made on them.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

namespace signalfire::sound {

constexpr int sample_rate = 44100;

using Channel = std::vector<float>;
using Signal = std::array<Channel, 2>;

std::size_t samples_in(double seconds);
double gain_of(double decibels);

/// Adds `source` from sample `at` on, lengthening `mix` as needed. `pan` runs from -1 (left) to 1.
void add(Signal& mix, const Signal& source, std::size_t at, double gain, double pan = 0);
void amplify(Signal& signal, double gain);
void make_mono(Signal& signal);

/// Cuts to `length`, and adds what rang on past it to the start, so that the signal loops with no seam.
void wrap(Signal& signal, std::size_t length);

/// Drops the inaudible tail and fades what is left to zero.
void trim(Signal& signal);

/// Loudness while the signal sounds, close to ITU-R BS.1770 (LUFS).
double sustained_loudness(const Signal& signal);

/// Loudness of the loudest tenth of a second, which is what the ear goes by in a short sound.
double burst_loudness(const Signal& signal);

} // namespace signalfire::sound
