#include "tools/sound/effects.hpp"

#include "tools/sound/filter.hpp"

#include <functional>

namespace signalfire::sound {
namespace {

class Delay {
public:
    explicit Delay(std::size_t length) : samples_(length) {}

    double oldest() const { return samples_[next_]; }
    double seconds() const { return static_cast<double>(samples_.size()) / sample_rate; }

    void push(double sample) {
        samples_[next_] = sample;
        next_ = next_ + 1 == samples_.size() ? 0 : next_ + 1;
    }

    /// An all-pass step: smears a click in time, and leaves its colour alone.
    double diffuse(double input) {
        constexpr double feedback = 0.65;
        const double stored = input + feedback * oldest();
        const double output = oldest() - feedback * stored;
        push(stored);
        return output;
    }

private:
    std::vector<double> samples_;
    std::size_t next_ = 0;
};

/// Eight delay lines of unrelated lengths, each fed by all the others.
class Hall {
public:
    explicit Hall(double seconds) {
        for (const std::size_t length : {1123U, 1361U, 1613U, 1901U, 2213U, 2557U, 2917U, 3319U}) {
            const Delay delay(length);
            walls_.push_back({delay, gain_of(-60 * delay.seconds() / seconds)});
        }
    }

    std::array<double, 2> next(double input) {
        constexpr double brightness = 0.7;
        double sum = 0;
        for (Wall& wall : walls_) {
            wall.heard += brightness * (wall.delay.oldest() * wall.kept - wall.heard);
            sum += wall.heard;
        }
        std::array<double, 2> output{};
        for (std::size_t i = 0; i < walls_.size(); ++i) {
            const double sign = i % 4 < 2 ? 1 : -1;
            output[i % 2] += walls_[i].heard;
            walls_[i].delay.push(sign * input + walls_[i].heard - sum / 4);
        }
        return output;
    }

private:
    struct Wall {
        Delay delay;
        double kept;
        double heard = 0;
    };
    std::vector<Wall> walls_;
};

double middle(const Signal& signal, std::size_t i) {
    return i < signal[0].size() ? (signal[0][i] + signal[1][i]) / 2 : 0;
}

void append(Signal& signal, double left, double right) {
    signal[0].push_back(static_cast<float>(left));
    signal[1].push_back(static_cast<float>(right));
}

} // namespace

Signal echo(const Signal& dry, double delay_seconds) {
    constexpr double feedback = 0.5;
    constexpr int repeats = 12;
    Delay left(samples_in(delay_seconds));
    Delay right = left;
    Filter dull(3200);
    Filter thin(250);
    Signal wet;
    for (std::size_t i = 0; i < dry[0].size() + samples_in(repeats * delay_seconds); ++i) {
        append(wet, left.oldest(), right.oldest());
        const double returning = right.oldest() * feedback;
        right.push(left.oldest() * std::sqrt(feedback));
        left.push(thin.split(dull.split(middle(dry, i) + returning).low).high);
    }
    return wet;
}

Signal reverb(const Signal& dry, double seconds) {
    Hall hall(seconds);
    std::array diffusers{Delay(113), Delay(241), Delay(379), Delay(523)};
    Filter thin(200);
    const double gain = 0.33 / std::sqrt(seconds);
    Signal wet;
    for (std::size_t i = 0; i < dry[0].size() + samples_in(1.5 * seconds); ++i) {
        double input = thin.split(middle(dry, i)).high * gain;
        for (Delay& diffuser : diffusers) {
            input = diffuser.diffuse(input);
        }
        const auto [left, right] = hall.next(input);
        append(wet, left, right);
    }
    return wet;
}

void remove_rumble(Signal& signal) {
    for (Channel& channel : signal) {
        channel.resize(channel.size() + samples_in(0.2));
        Filter rumble(28);
        for (float& sample : channel) {
            sample = static_cast<float>(rumble.split(sample).high);
        }
    }
}

void limit(Signal& signal, double ceiling) {
    const double attack = gain_of(1000.0 / sample_rate); // decibels a second
    const double release = gain_of(100.0 / sample_rate);
    const std::size_t length = signal[0].size();
    if (length == 0) {
        return;
    }
    std::vector<double> gains(length);
    for (std::size_t i = 0; i < length; ++i) {
        gains[i] = ceiling / std::max<double>({ceiling, std::abs(signal[0][i]), std::abs(signal[1][i])});
    }
    for (std::size_t i = 1; i < 2 * length; ++i) {
        gains[i % length] = std::min(gains[i % length], gains[(i - 1) % length] * release);
    }
    for (std::size_t i = 2 * length - 1; i > 0; --i) {
        gains[(i - 1) % length] = std::min(gains[(i - 1) % length], gains[i % length] * attack);
    }
    for (Channel& channel : signal) {
        std::ranges::transform(channel, gains, channel.begin(), std::multiplies{});
    }
}

} // namespace signalfire::sound
