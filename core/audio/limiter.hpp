// Limiter: turns the mix down just before it would clip, and back up slowly.
#pragma once

#include "core/audio/block.hpp"

#include <cmath>

namespace signalfire {

class Limiter {
public:
    static constexpr float ceiling = 0.85F; ///< Leaves room for the overshoot of the device's resampling.

    /// Returns the block before `next`: looking one block ahead lets the gain glide down instead of jumping.
    Block pass(const Block& next) {
        const float target = std::min({gain_ * recovery, safe_gain(held_), safe_gain(next)});
        Block limited{};
        for (std::size_t i = 0; i < block_length; ++i) {
            limited[i].add(held_[i], std::lerp(gain_, target, static_cast<float>(i + 1) / block_length));
        }
        gain_ = target;
        held_ = next;
        return limited;
    }

private:
    static constexpr float recovery = 1.004F; ///< A block; 24 dB a second.

    static float safe_gain(const Block& block) {
        float peak = ceiling;
        for (const Stereo& sample : block) {
            peak = std::max({peak, std::abs(sample.left), std::abs(sample.right)});
        }
        return ceiling / peak;
    }

    Block held_{};
    float gain_ = 1;
};

} // namespace signalfire
