#include "core/world/geometry.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace signalfire {
namespace {

/// Summed by the compiler from the power series, because std::sin differs between processors.
constexpr std::array<Fixed, 360> sines = [] {
    std::array<Fixed, 360> table{};
    for (std::size_t degrees = 0; degrees <= 90; ++degrees) {
        const double radians = static_cast<double>(degrees) * std::numbers::pi / 180;
        double sine = 0;
        double term = radians;
        for (int power = 1; power < 20; power += 2) {
            sine += term;
            term *= -radians * radians / ((power + 1) * (power + 2));
        }
        table[degrees] = table[180 - degrees] = Fixed::nearest(sine);
        table[180 + degrees] = table[(360 - degrees) % 360] = -Fixed::nearest(sine);
    }
    return table;
}();

Fixed sine(int degrees) {
    return sines[static_cast<std::size_t>((degrees % 360 + 360) % 360)];
}

/// The part of a path that is still inside a box, in raw Fixed units of the path's length.
struct Stretch {
    std::int64_t enter = 0;
    std::int64_t leave = Fixed::raw_one;
};

bool narrow_to(Stretch& stretch, Fixed low, Fixed high, Fixed from, Fixed step) {
    if (max(from, from + step) < low || min(from, from + step) >= high) {
        return false;
    }
    if (const std::int64_t length = step.raw(); length != 0) {
        const std::int64_t at_low = (low - from).raw() * Fixed::raw_one / length;
        const std::int64_t at_high = (high - from).raw() * Fixed::raw_one / length;
        stretch.enter = std::max(stretch.enter, std::min(at_low, at_high));
        stretch.leave = std::min(stretch.leave, std::max(at_low, at_high));
    }
    return stretch.enter <= stretch.leave;
}

} // namespace

Fixed length(Vec2 vector) {
    const std::int64_t squared = vector.x.raw() * vector.x.raw() + vector.y.raw() * vector.y.raw();
    // Unlike sin, sqrt is exactly rounded on every processor.
    return Fixed::from_raw(static_cast<std::int64_t>(std::sqrt(static_cast<double>(squared))));
}

Vec2 with_length(Vec2 vector, Fixed wanted) {
    const std::int64_t current = length(vector).raw();
    if (current == 0) {
        return {};
    }
    return {Fixed::from_raw(vector.x.raw() * wanted.raw() / current),
            Fixed::from_raw(vector.y.raw() * wanted.raw() / current)};
}

Vec2 direction(Degrees angle) {
    return {sine(angle.value + 90), sine(angle.value)};
}

Vec2 rotated(Vec2 vector, Degrees angle) {
    const Vec2 turn = direction(angle);
    return {vector.x * turn.x - vector.y * turn.y, vector.x * turn.y + vector.y * turn.x};
}

std::optional<Fixed> entry_into(const Box& box, Vec2 from, Vec2 path) {
    Stretch inside;
    if (narrow_to(inside, box.x, box.right(), from.x, path.x) &&
        narrow_to(inside, box.y, box.bottom(), from.y, path.y)) {
        return Fixed::from_raw(inside.enter);
    }
    return std::nullopt;
}

} // namespace signalfire
