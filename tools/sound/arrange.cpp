#include "tools/sound/arrange.hpp"

#include "tools/sound/effects.hpp"

#include <cmath>
#include <stdexcept>

namespace signalfire::sound {
namespace {

constexpr double effect_ceiling = -1; // decibels below full scale
constexpr double music_ceiling = -3;  // lower, since Vorbis adds to peaks
constexpr int echo_steps = 3;

template <class Value>
const Value& named(const std::map<std::string, Value>& values, const std::string& name) {
    if (!values.contains(name)) {
        throw std::runtime_error("nothing is named '" + name + "'");
    }
    return values.at(name);
}

/// A score with its sections laid end to end.
struct Performance {
    std::map<std::string, std::vector<Note>> parts;
    int steps = 0;
    double step_seconds = 0;
};

void append(Performance& performance, Section section, const Score& score, const Phrases& phrases) {
    const std::vector<Chord> harmony = parse_chords(expand(named(section, "chords"), phrases));
    section.erase("chords");
    for (const auto& [name, pattern] : section) {
        const Track& track = named(score.tracks, name);
        for (Note note : parse_notes(expand(pattern, phrases), harmony, parse_pitch(track.low))) {
            note.step += performance.steps;
            note.pitch += static_cast<int>(score.transpose + 12 * track.octave);
            performance.parts[name].push_back(note);
        }
    }
    performance.steps += static_cast<int>(harmony.size());
}

Performance perform(const Score& score, const Band& band) {
    Phrases phrases = score.phrases;
    phrases.insert(band.phrases.begin(), band.phrases.end());
    Performance performance{.parts = {{"kick", {}}}, .step_seconds = 15 / score.tempo};
    for (const std::string& name : score.order) {
        try {
            append(performance, named(score.sections, name), score, phrases);
        } catch (const std::exception& error) {
            throw std::runtime_error("section " + name + ": " + error.what());
        }
    }
    return performance;
}

Signal play(const Patch& patch, const std::vector<Note>& notes, double step_seconds, double gate) {
    std::map<std::pair<int, int>, Signal> rendered;
    Signal signal;
    for (const Note& note : notes) {
        Signal& sound = rendered[{note.pitch, note.steps}];
        if (sound[0].empty()) {
            sound = synthesise(patch, note.pitch, note.steps * step_seconds * gate);
        }
        add(signal, sound, samples_in(note.step * step_seconds), note.velocity);
    }
    return signal;
}

void pump(Signal& signal, const Performance& performance, double depth) {
    constexpr double dip_seconds = 0.025; // to the deepest point
    const std::size_t length = samples_in(16 * dip_seconds);
    for (const Note& kick : performance.parts.at("kick")) {
        const std::size_t start = samples_in(kick.step * performance.step_seconds);
        for (std::size_t i = 0; i < length && start + i < signal[0].size(); ++i) {
            const double time = static_cast<double>(i) / sample_rate / dip_seconds;
            const auto gain = static_cast<float>(1 - depth * time * std::exp(1 - time));
            signal[0][start + i] *= gain;
            signal[1][start + i] *= gain;
        }
    }
}

Signal mix_down(const Score& score, const Performance& performance, const Band& band) {
    Signal mix;
    Signal to_echo;
    Signal to_reverb;
    for (const auto& [name, track] : score.tracks) {
        const Patch& patch = named(band.instruments, track.instrument);
        Signal stem = play(patch, named(performance.parts, name), performance.step_seconds, track.gate);
        pump(stem, performance, track.pump);
        const double gain = gain_of(track.level - sustained_loudness(stem));
        add(mix, stem, 0, gain, track.pan);
        add(to_echo, stem, 0, gain * track.echo);
        add(to_reverb, stem, 0, gain * track.reverb);
    }
    add(mix, echo(to_echo, echo_steps * performance.step_seconds), 0, 1);
    add(mix, reverb(to_reverb, score.room), 0, 1);
    return mix;
}

Signal master_once(Signal signal, double loudness) {
    make_mono(signal);
    amplify(signal, gain_of(loudness - burst_loudness(signal)));
    remove_rumble(signal);
    limit(signal, gain_of(effect_ceiling));
    trim(signal);
    return signal;
}

} // namespace

Signal render_effect(const Effect& effect) {
    std::vector<Note> notes;
    notes.reserve(effect.notes.size());
    for (const std::string& name : effect.notes) {
        notes.push_back({.step = static_cast<int>(notes.size()), .pitch = parse_pitch(name)});
    }
    Signal signal = play(effect.layers, notes, effect.step, 1);
    add(signal, reverb(signal, effect.room), 0, effect.reverb);
    return master_once(signal, effect.loudness);
}

Signal render_jingle(const Score& score, const Band& band) {
    return master_once(mix_down(score, perform(score, band), band), score.loudness);
}

Signal render_loop(const Score& score, const Band& band) {
    const Performance performance = perform(score, band);
    Signal signal = mix_down(score, performance, band);
    remove_rumble(signal);
    wrap(signal, samples_in(performance.steps * performance.step_seconds));
    amplify(signal, gain_of(score.loudness - sustained_loudness(signal)));
    limit(signal, gain_of(music_ceiling));
    return signal;
}

} // namespace signalfire::sound
