#include "tools/sound/signal.hpp"

#include "tools/sound/filter.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace signalfire::sound {
namespace {

constexpr std::size_t block_length = sample_rate / 100;

/// Power in each hundredth of a second, weighted as the ear hears it: less bass, and 4 dB more treble.
std::vector<double> heard_power(const Signal& signal) {
    std::vector<double> blocks(signal[0].size() / block_length + 1);
    for (const Channel& channel : signal) {
        Filter rumble(38, 0.5);
        Filter head(1680);
        for (std::size_t i = 0; i < channel.size(); ++i) {
            const auto [low, band, high] = head.split(rumble.split(channel[i]).high);
            const double heard = low + 1.26 * band + 1.585 * high;
            blocks[i / block_length] += heard * heard / block_length;
        }
    }
    return blocks;
}

std::vector<double> window_power(const Signal& signal, std::size_t blocks_a_window) {
    const std::vector<double> blocks = heard_power(signal);
    std::vector<double> windows(blocks.size());
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        for (std::size_t j = i; j < std::min(i + blocks_a_window, blocks.size()); ++j) {
            windows[i] += blocks[j] / static_cast<double>(blocks_a_window);
        }
    }
    return windows;
}

double mean_above(std::vector<double> powers, double floor) {
    std::erase_if(powers, [&](double power) { return power < floor; });
    return std::accumulate(powers.begin(), powers.end(), 0.0) / static_cast<double>(powers.size());
}

double loudness_of(double power) {
    return 10 * std::log10(power) - 0.691;
}

} // namespace

std::size_t samples_in(double seconds) {
    return static_cast<std::size_t>(std::lround(seconds * sample_rate));
}

double gain_of(double decibels) {
    return std::pow(10, decibels / 20);
}

void add(Signal& mix, const Signal& source, std::size_t at, double gain, double pan) {
    const std::array gains{gain * std::sqrt(1 - pan), gain * std::sqrt(1 + pan)};
    for (std::size_t side = 0; side < mix.size(); ++side) {
        mix[side].resize(std::max(mix[side].size(), at + source[side].size()));
        for (std::size_t i = 0; i < source[side].size(); ++i) {
            mix[side][at + i] += static_cast<float>(gains[side]) * source[side][i];
        }
    }
}

void amplify(Signal& signal, double gain) {
    for (Channel& channel : signal) {
        for (float& sample : channel) {
            sample *= static_cast<float>(gain);
        }
    }
}

void make_mono(Signal& signal) {
    std::ranges::transform(signal[0], signal[1], signal[0].begin(), [](float a, float b) { return (a + b) / 2; });
    signal[1] = signal[0];
}

void wrap(Signal& signal, std::size_t length) {
    for (Channel& channel : signal) {
        for (std::size_t i = length; i < channel.size(); ++i) {
            channel[i % length] += channel[i];
        }
        channel.resize(length);
    }
}

void trim(Signal& signal) {
    const double audible = gain_of(-54);
    std::size_t length = signal[0].size();
    while (length > 0 && std::max(std::abs(signal[0][length - 1]), std::abs(signal[1][length - 1])) < audible) {
        --length;
    }
    const std::size_t fade = std::min(length / 4, samples_in(0.05));
    for (Channel& channel : signal) {
        channel.resize(length);
        for (std::size_t i = 0; i < fade; ++i) {
            channel[length - 1 - i] *= static_cast<float>(i) / static_cast<float>(fade);
        }
    }
}

double sustained_loudness(const Signal& signal) {
    const std::vector<double> windows = window_power(signal, 40);
    return loudness_of(mean_above(windows, mean_above(windows, 1e-7) / 10));
}

double burst_loudness(const Signal& signal) {
    return loudness_of(std::ranges::max(window_power(signal, 10)));
}

} // namespace signalfire::sound
