// Sound effects and scores, and how each becomes a finished signal.
#pragma once

#include "tools/sound/notation.hpp"
#include "tools/sound/synth.hpp"

namespace signalfire::sound {

struct Effect {
    Patch layers;
    double loudness = -16;                // of its loudest tenth of a second
    std::vector<std::string> notes{"A4"}; // a step apart, for a chime
    double step = 0.06;                   // seconds
    double reverb = 0;                    // the share sent to it
    double room = 0.6;                    // seconds of reverberation
};
BOOST_DESCRIBE_STRUCT(Effect, (), (layers, loudness, notes, step, reverb, room))

struct Track {
    std::string instrument;
    double level = 0;       // loudness while it plays, in decibels against the other tracks
    std::string low = "C4"; // where chords are voiced from, and the pitch of a drum grid
    double octave = 0;
    double gate = 0.9; // the share of its length that a note is held for
    double pan = 0;
    double reverb = 0;
    double echo = 0;
    double pump = 0; // how far it dips under the track named "kick", 0 to 1
};
BOOST_DESCRIBE_STRUCT(Track, (), (instrument, level, low, octave, gate, pan, reverb, echo, pump))

/// A pattern for each track that plays, and under "chords" the harmony, which sets the section's length.
using Section = std::map<std::string, std::string>;

struct Score {
    double tempo = 120;    // beats a minute; a step is a quarter of a beat
    double transpose = 0;  // semitones
    double room = 2;       // seconds of reverberation
    double loudness = -16; // LUFS
    std::vector<std::string> order;
    Phrases phrases;
    std::map<std::string, Track> tracks;
    std::map<std::string, Section> sections;
};
BOOST_DESCRIBE_STRUCT(Score, (), (tempo, transpose, room, loudness, order, phrases, tracks, sections))

/// What every score may draw on.
struct Band {
    std::map<std::string, Patch> instruments;
    Phrases phrases;
};
BOOST_DESCRIBE_STRUCT(Band, (), (instruments, phrases))

/// Mono, from silence to silence.
Signal render_effect(const Effect& effect);
Signal render_jingle(const Score& score, const Band& band);

/// Stereo; its end runs into its start.
Signal render_loop(const Score& score, const Band& band);

} // namespace signalfire::sound
