#include "tests/core/audio/listening.hpp"

#include <cmath>
#include <numbers>

namespace signalfire {
namespace {

constexpr float full_scale = 32767;

std::string little_endian(long value, int size) {
    std::string bytes;
    for (int i = 0; i < size; ++i) {
        bytes += static_cast<char>(value >> (8 * i));
    }
    return bytes;
}

std::string chunk(const std::string& name, const std::string& body) {
    return name + little_endian(std::ssize(body), 4) + body;
}

} // namespace

Samples listen(Mixer& mixer, double seconds) {
    const auto blocks = static_cast<std::size_t>(std::ceil(seconds * mixer_rate / block_length));
    std::vector<std::int16_t> raw(2 * blocks * block_length);
    mixer.render(raw);
    Samples samples(raw.size() / 2);
    for (std::size_t i = 0; i < samples.size(); ++i) {
        samples[i] = {static_cast<float>(raw[2 * i]) / full_scale, static_cast<float>(raw[2 * i + 1]) / full_scale};
    }
    return samples;
}

Stereo peaks(std::span<const Stereo> samples) {
    Stereo most;
    for (const Stereo& sample : samples) {
        most = {std::max(most.left, std::abs(sample.left)), std::max(most.right, std::abs(sample.right))};
    }
    return most;
}

float peak(std::span<const Stereo> samples) {
    const Stereo sides = peaks(samples);
    return std::max(sides.left, sides.right);
}

float largest_step(std::span<const Stereo> samples) {
    float most = 0;
    for (std::size_t i = 1; i < samples.size(); ++i) {
        most = std::max(
            {most, std::abs(samples[i].left - samples[i - 1].left), std::abs(samples[i].right - samples[i - 1].right)});
    }
    return most;
}

std::string tone(double hz, double seconds, int rate, int channels) {
    std::string data;
    for (long i = 0; i < std::lround(seconds * rate); ++i) {
        const double value = tone_peak * std::cos(2 * std::numbers::pi * hz * static_cast<double>(i) / rate);
        for (int channel = 0; channel < channels; ++channel) {
            data += little_endian(std::lround(value * full_scale), 2);
        }
    }
    const std::string format = little_endian(1, 2) + little_endian(channels, 2) + little_endian(rate, 4) +
                               little_endian(2L * rate * channels, 4) + little_endian(2L * channels, 2) +
                               little_endian(16, 2);
    return chunk("RIFF", "WAVE" + chunk("fmt ", format) + chunk("data", data));
}

} // namespace signalfire
