// Ticks, the unit of gameplay's time, and a Timer that counts them down.
#pragma once

#include <compare>

namespace signalfire {

inline constexpr int ticks_per_second = 60;

struct Ticks {
    int count = 0;

    friend constexpr auto operator<=>(Ticks, Ticks) = default;
    friend constexpr Ticks operator+(Ticks a, Ticks b) { return {a.count + b.count}; }
    friend constexpr Ticks operator-(Ticks a, Ticks b) { return {a.count - b.count}; }
    constexpr Ticks& operator++() {
        ++count;
        return *this;
    }
};

/// Started with n ticks, it runs out in the nth call of tick().
class Timer {
public:
    constexpr Timer() = default;
    constexpr explicit Timer(Ticks length) : left_(length) {}

    constexpr void start(Ticks length) { left_ = length; }
    constexpr void stop() { left_ = {}; }
    constexpr bool running() const { return left_.count > 0; }
    constexpr Ticks left() const { return left_; }

    /// True only in the tick in which it runs out.
    constexpr bool tick() { return running() && --left_.count == 0; }

private:
    Ticks left_;
};

} // namespace signalfire
