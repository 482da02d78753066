// Block: the 1.5 ms of stereo that the mixer makes at a time; and Gain, which never jumps.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

namespace signalfire {

inline constexpr int mixer_rate = 44100; ///< Stereo samples a second.
inline constexpr std::size_t block_length = 64;

struct Stereo {
    float left = 0;
    float right = 0;

    void add(Stereo other, float gain) {
        left += other.left * gain;
        right += other.right * gain;
    }
};

using Block = std::array<Stereo, block_length>;

/// A sudden change of gain is heard as a click, so every gain glides to its target.
class Gain {
public:
    static constexpr float quick = 0.006F; ///< Seconds: too short to hear as a fade, too long to click.

    explicit Gain(float value = 0) : value_(value), target_(value) {}

    /// `seconds` is the time that a change from 0 to 1 would take.
    void aim(float target, float seconds = quick) {
        target_ = target;
        step_ = 1 / (std::max(seconds, quick) * mixer_rate);
    }

    /// The gain for the next sample.
    float next() { return value_ = std::clamp(target_, value_ - step_, value_ + step_); }

    bool silent() const { return value_ == 0 && target_ == 0; }

private:
    float value_;
    float target_;
    float step_ = 0;
};

} // namespace signalfire
