// Fixed: the fractional number of gameplay. It gives the same result on every compiler and processor.
#pragma once

#include <compare>
#include <cstdint>

namespace signalfire {

/// Twelve bits of fraction, and a range of ±524,287. Whole numbers convert to it; floats do not.
class Fixed {
public:
    static constexpr int fraction_bits = 12;
    static constexpr std::int32_t raw_one = 1 << fraction_bits;

    constexpr Fixed() = default;
    constexpr Fixed(int whole) : raw_(whole * raw_one) {}
    Fixed(double) = delete;

    static constexpr Fixed from_raw(std::int64_t raw) {
        Fixed value;
        value.raw_ = static_cast<std::int32_t>(raw);
        return value;
    }
    static constexpr Fixed ratio(std::int64_t above, std::int64_t below) { return from_raw(above * raw_one / below); }
    /// For numbers that are read from a file, not for the results of sums in floating point.
    static constexpr Fixed nearest(double value) {
        return from_raw(static_cast<std::int64_t>(value * raw_one + (value < 0 ? -0.5 : 0.5)));
    }

    constexpr std::int64_t raw() const { return raw_; }
    constexpr int floor() const { return raw_ >> fraction_bits; }
    constexpr int round() const { return (raw_ + raw_one / 2) >> fraction_bits; }
    constexpr float to_float() const { return static_cast<float>(raw_) / raw_one; }
    constexpr double to_double() const { return static_cast<double>(raw_) / raw_one; }

    friend constexpr auto operator<=>(Fixed, Fixed) = default;
    friend constexpr Fixed operator-(Fixed a) { return from_raw(-a.raw()); }
    friend constexpr Fixed operator+(Fixed a, Fixed b) { return from_raw(a.raw() + b.raw()); }
    friend constexpr Fixed operator-(Fixed a, Fixed b) { return from_raw(a.raw() - b.raw()); }
    /// Products and quotients round toward zero, so that left and right mirror each other exactly.
    friend constexpr Fixed operator*(Fixed a, Fixed b) { return from_raw(a.raw() * b.raw() / raw_one); }
    friend constexpr Fixed operator/(Fixed a, Fixed b) { return ratio(a.raw(), b.raw()); }
    constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
    constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }
    constexpr Fixed& operator*=(Fixed other) { return *this = *this * other; }

private:
    std::int32_t raw_ = 0;
};

constexpr Fixed min(Fixed a, Fixed b) {
    return b < a ? b : a;
}

constexpr Fixed max(Fixed a, Fixed b) {
    return a < b ? b : a;
}

constexpr Fixed magnitude(Fixed value) {
    return max(value, -value);
}

/// -1, 0 or 1.
constexpr int sign(Fixed value) {
    return static_cast<int>(value > 0) - static_cast<int>(value < 0);
}

/// `value` moved toward `target` by at most `step`.
constexpr Fixed approach(Fixed value, Fixed target, Fixed step) {
    return value < target ? min(value + step, target) : max(value - step, target);
}

} // namespace signalfire
