// Random: a stream of numbers (SplitMix64) that is the same everywhere, unlike the distributions of <random>.
#pragma once

#include "core/world/fixed.hpp"
#include "core/world/time.hpp"

#include <algorithm>

namespace signalfire {

/// Roll once a statement, or inside braces: compilers differ on the order in which they evaluate f(roll(), roll()).
class Random {
public:
    constexpr Random() = default;
    constexpr explicit Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint32_t bits() {
        std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15;
        mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
        return static_cast<std::uint32_t>(mixed >> 32);
    }

    /// From 0 to `count` - 1.
    constexpr std::size_t below(std::size_t count) { return (std::uint64_t{bits()} * count) >> 32; }

    /// Both ends are included, and may come in either order.
    constexpr int between(int a, int b) {
        const int low = std::min(a, b);
        return low + static_cast<int>(below(static_cast<std::size_t>(std::max(a, b) - low) + 1));
    }
    constexpr Ticks between(Ticks a, Ticks b) { return {between(a.count, b.count)}; }
    constexpr Fixed between(Fixed a, Fixed b) {
        return Fixed::from_raw(between(static_cast<int>(a.raw()), static_cast<int>(b.raw())));
    }

    constexpr bool one_in(std::size_t count) { return below(count) == 0; }

private:
    std::uint64_t state_ = 0;
};

} // namespace signalfire
