// What is done to sound after the synthesiser: echo, reverb, and the last steps of mastering.
#pragma once

#include "tools/sound/signal.hpp"

namespace signalfire::sound {

/// The repeats alone, bouncing from side to side and growing duller.
Signal echo(const Signal& dry, double delay_seconds);

/// The reverberation alone, about as loud as `dry`. It takes `seconds` to fall by 60 dB.
Signal reverb(const Signal& dry, double seconds);

/// Removes what is too low to hear, and with it any offset from zero.
void remove_rumble(Signal& signal);

/// Turns the signal down smoothly around whatever would pass `ceiling`. The end is taken to join the start.
void limit(Signal& signal, double ceiling);

} // namespace signalfire::sound
