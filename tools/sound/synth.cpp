#include "tools/sound/synth.hpp"

#include "tools/sound/filter.hpp"

#include <random>

namespace signalfire::sound {
namespace {

constexpr double turn = 2 * std::numbers::pi;
constexpr int choir_size = 5;
constexpr double vibrato_swell = 0.3; // seconds

/// From -1 to 1. The engine's numbers are the same in every standard library; a distribution's are not.
double roll(std::mt19937& random) {
    return static_cast<double>(random()) / (std::mt19937::max() / 2.0) - 1;
}

/// Rounds off a step in a waveform, which would otherwise alias (a polynomial band-limited step).
double step_correction(double phase, double increment) {
    if (phase < increment) {
        return -std::pow(1 - phase / increment, 2);
    }
    return phase > 1 - increment ? std::pow(1 + (phase - 1) / increment, 2) : 0;
}

double saw(double phase, double increment) {
    phase -= std::floor(phase);
    return 2 * phase - 1 - step_correction(phase, increment);
}

struct Oscillator {
    double ratio = 1;
    double cycles = 0;
    double held = 0;

    double next(const Layer& layer, double hz, double fm, std::mt19937& random) {
        const double increment = std::min(hz * ratio / sample_rate, 0.49);
        const bool new_period = std::floor(cycles + increment) > std::floor(cycles);
        cycles += increment;
        const double phase = fm == 0 ? cycles : cycles + fm / turn * std::sin(turn * cycles * layer.fm_ratio);
        switch (layer.wave) {
        case Wave::sine:
            return std::sin(turn * phase);
        case Wave::triangle:
            return 4 * std::abs(phase + 0.25 - std::round(phase + 0.25)) - 1;
        case Wave::saw:
            return saw(phase + 0.5, increment);
        case Wave::pulse:
            return saw(phase + layer.width, increment) - saw(phase, increment);
        case Wave::grit:
            return held = new_period ? roll(random) : held;
        case Wave::crackle:
            return held = std::abs(roll(random)) < increment ? roll(random) : held * 0.97;
        case Wave::noise:
            break;
        }
        return roll(random);
    }
};

std::vector<Oscillator> oscillators(const Layer& layer, std::mt19937& random) {
    if (layer.detune == 0) {
        return {Oscillator{}};
    }
    std::vector<Oscillator> choir;
    for (int i = 0; i < choir_size; ++i) {
        const double offset = 2.0 * i / (choir_size - 1) - 1 + 0.15 * roll(random);
        choir.push_back({.ratio = std::exp2(offset * layer.detune / 12), .cycles = roll(random) + 1});
    }
    return choir;
}

double frequency(const Layer& layer, double note_hz, double time) {
    const double wobble = std::min(time / vibrato_swell, 1.0) * std::sin(turn * layer.vibrato_hz * time);
    const double offset = layer.bend * std::exp(-time / layer.bend_time) + layer.slide * time + layer.vibrato * wobble;
    return (layer.hz > 0 ? layer.hz : note_hz * layer.ratio) * std::exp2(offset / 12);
}

double envelope(const Layer& layer, double time, double note_seconds) {
    constexpr double steepness = 5;
    const double decayed = std::clamp((time - layer.attack - layer.hold) / layer.decay, 0.0, 1.0);
    const double left = (std::exp(-steepness * decayed) - std::exp(-steepness)) / (1 - std::exp(-steepness));
    const double released = layer.release > 0 ? std::clamp((time - note_seconds) / layer.release, 0.0, 1.0) : 0;
    const double flutter = 1 - layer.tremolo * (1 - std::cos(turn * layer.tremolo_hz * time)) / 2;
    return std::min(time / layer.attack, 1.0) * std::lerp(layer.sustain, 1.0, left) * std::pow(1 - released, 2) *
           flutter;
}

void shape_tone(Channel& samples, const Layer& layer) {
    constexpr std::size_t retune_every = 8;
    Filter low(layer.lowpass, layer.resonance);
    Filter band(layer.bandpass, layer.resonance);
    Filter high(layer.highpass);
    for (std::size_t i = 0; i < samples.size(); ++i) {
        if (layer.sweep != 0 && i % retune_every == 0) {
            const double opening =
                std::exp2(layer.sweep * std::exp(-static_cast<double>(i) / sample_rate / layer.sweep_time));
            low.tune(layer.lowpass * opening);
            band.tune(layer.bandpass * opening);
        }
        double sample = layer.drive > 0 ? std::tanh(samples[i] * layer.drive) : samples[i];
        sample = layer.lowpass > 0 ? low.split(sample).low : sample;
        sample = layer.bandpass > 0 ? band.split(sample).band : sample;
        samples[i] = static_cast<float>(layer.highpass > 0 ? high.split(sample).high : sample);
    }
}

Channel render(const Layer& layer, double note_hz, double note_seconds, std::mt19937& random) {
    const double seconds = layer.release > 0 ? note_seconds + layer.release : layer.attack + layer.hold + layer.decay;
    Channel samples(samples_in(seconds));
    std::vector<Oscillator> choir = oscillators(layer, random);
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const double time = static_cast<double>(i) / sample_rate;
        const double hz = frequency(layer, note_hz, time);
        const double fm = layer.fm * std::exp(-time / layer.fm_time);
        for (Oscillator& oscillator : choir) {
            samples[i] += static_cast<float>(oscillator.next(layer, hz, fm, random) / std::sqrt(choir.size()));
        }
    }
    shape_tone(samples, layer);
    for (std::size_t i = 0; i < samples.size(); ++i) {
        samples[i] *= static_cast<float>(envelope(layer, static_cast<double>(i) / sample_rate, note_seconds));
    }
    return samples;
}

} // namespace

Signal synthesise(const Patch& patch, int pitch, double seconds) {
    const double hz = 440 * std::exp2((pitch - 69) / 12.0);
    std::mt19937 random(static_cast<unsigned>(pitch));
    Signal note;
    for (const Layer& layer : patch) {
        const Channel left = render(layer, hz, seconds, random);
        const Channel right = layer.detune > 0 ? render(layer, hz, seconds, random) : left;
        add(note, {left, right}, samples_in(layer.start), layer.gain);
    }
    return note;
}

} // namespace signalfire::sound
