// Offset: a place or a size with fractions, as Tiled gives them. Gameplay sees one only once it is rounded.
#pragma once

#include "core/world/geometry.hpp"

#include <cmath>

namespace signalfire {

struct Offset {
    double x = 0;
    double y = 0;

    static constexpr Offset of(Point point) { return {static_cast<double>(point.x), static_cast<double>(point.y)}; }
    static constexpr Offset of(Size size) { return of(Point{size.width, size.height}); }

    /// The nearest whole point. One that is too far for an int is brought in, but stays past every limit.
    Point round() const { return {whole(x), whole(y)}; }

    friend constexpr Offset operator+(Offset a, Offset b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Offset operator-(Offset a, Offset b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Offset operator*(Offset a, Offset b) { return {a.x * b.x, a.y * b.y}; }
    friend constexpr Offset operator/(Offset a, Offset b) { return {a.x / b.x, a.y / b.y}; }

private:
    static int whole(double value) {
        // The nudge settles halves the same way, whatever the last bit of a sine or a quotient is.
        constexpr double half = 0.5 + 1e-6;
        return static_cast<int>(std::clamp(std::floor(value + half), -3e7, 3e7));
    }
};

} // namespace signalfire
