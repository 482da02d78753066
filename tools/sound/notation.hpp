// The notation that scores are written in; README.md in this folder describes it.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace signalfire::sound {

constexpr int bar_steps = 16;

struct Chord {
    int bass = 0;           // pitch classes: C is 0
    std::vector<int> tones; // the same
};

struct Note {
    int step = 0;
    int steps = 1;
    int pitch = 0; // MIDI number
    double velocity = 1;
};

using Phrases = std::map<std::string, std::string>;

/// The MIDI number of a name such as "F#4".
int parse_pitch(const std::string& name);

/// Replaces each "@name" or "@name*3" with that phrase.
std::string expand(const std::string& text, const Phrases& phrases);

/// "Dm | Bb C" gives the chord that sounds at each step: a bar is shared evenly among its chords.
std::vector<Chord> parse_chords(const std::string& text);

/// Repeats `pattern` to fill the steps of `harmony`. Notes taken from a chord are placed from `low` upward.
std::vector<Note> parse_notes(const std::string& pattern, const std::vector<Chord>& harmony, int low);

} // namespace signalfire::sound
