// The synthesiser: a patch is layers, and a layer is an oscillator, filters and an envelope.
#pragma once

#include "tools/sound/signal.hpp"

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>

namespace signalfire::sound {

/// `grit` is noise held for a period at a time, so it has a pitch; `crackle` is `hz` random clicks a second.
enum class Wave { sine, triangle, saw, pulse, noise, grit, crackle };
BOOST_DESCRIBE_ENUM(Wave, sine, triangle, saw, pulse, noise, grit, crackle)

/// Times are in seconds and pitches in semitones. Zero turns a feature off.
struct Layer {
    Wave wave = Wave::sine;
    double gain = 1;
    double start = 0; // after the note begins

    double hz = 0;    // a fixed pitch, in place of the note's
    double ratio = 1; // of the note's frequency
    double bend = 0;  // starts this far off pitch, and settles over bend_time
    double bend_time = 0.05;
    double slide = 0;   // semitones a second
    double vibrato = 0; // depth; it swells in, as a player's does
    double vibrato_hz = 5.5;

    double width = 0.5; // of a pulse
    double fm = 0;      // depth of phase modulation, in radians; dies away over fm_time
    double fm_ratio = 1;
    double fm_time = 1000;
    double detune = 0; // makes a stereo choir of five oscillators, spread this far each way

    double lowpass = 0; // cutoffs, in hertz
    double bandpass = 0;
    double highpass = 0;
    double resonance = 0.707;
    double sweep = 0; // lowpass and bandpass start this many octaves off, and settle over sweep_time
    double sweep_time = 0.1;
    double drive = 0; // saturation, ahead of the filters

    double attack = 0.001;
    double hold = 0;
    double decay = 0.2;
    double sustain = 0; // the level that decay ends on, 0 to 1
    double release = 0; // with none, the layer ignores the note's length and rings out
    double tremolo = 0; // depth, 0 to 1
    double tremolo_hz = 8;
};
BOOST_DESCRIBE_STRUCT(Layer, (),
                      (wave, gain, start, hz, ratio, bend, bend_time, slide, vibrato, vibrato_hz, width, fm, fm_ratio,
                       fm_time, detune, lowpass, bandpass, highpass, resonance, sweep, sweep_time, drive, attack, hold,
                       decay, sustain, release, tremolo, tremolo_hz))

using Patch = std::vector<Layer>;

/// One note, its release included. `pitch` is a MIDI number. The same arguments give the same samples.
Signal synthesise(const Patch& patch, int pitch, double seconds);

} // namespace signalfire::sound
