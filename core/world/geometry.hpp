// Points and boxes in whole pixels, and vectors in fractions of one. x runs right and y runs down.
#pragma once

#include "core/world/fixed.hpp"

#include <algorithm>
#include <optional>

namespace signalfire {

struct Point {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

struct Size {
    int width = 0;
    int height = 0;

    friend constexpr bool operator==(Size, Size) = default;
};

struct Vec2 {
    Fixed x;
    Fixed y;

    static constexpr Vec2 of(Point point) { return {point.x, point.y}; }
    constexpr Point floor() const { return {x.floor(), y.floor()}; }
    constexpr Point round() const { return {x.round(), y.round()}; }

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 a, Fixed factor) { return {a.x * factor, a.y * factor}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
};

/// Covers the pixels from (x, y) up to, but not including, (right(), bottom()).
struct Box {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    static constexpr Box standing(Point feet, Size size) {
        return {feet.x - size.width / 2, feet.y - size.height, size.width, size.height};
    }
    static constexpr Box around(Point centre, Size size) {
        return {centre.x - size.width / 2, centre.y - size.height / 2, size.width, size.height};
    }
    /// The smallest box that covers both pixels.
    static constexpr Box spanning(Point a, Point b) {
        const Point corner{std::min(a.x, b.x), std::min(a.y, b.y)};
        return {corner.x, corner.y, std::max(a.x, b.x) - corner.x + 1, std::max(a.y, b.y) - corner.y + 1};
    }

    constexpr int right() const { return x + width; }
    constexpr int bottom() const { return y + height; }
    constexpr Point corner() const { return {x, y}; }
    constexpr Size size() const { return {width, height}; }
    constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
    constexpr Point feet() const { return {x + width / 2, bottom()}; }

    constexpr Box moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
    constexpr Box grown(int by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
    /// The pixel of this box that is closest to `point`.
    constexpr Point nearest_to(Point point) const {
        return {std::clamp(point.x, x, right() - 1), std::clamp(point.y, y, bottom() - 1)};
    }

    constexpr bool overlaps(const Box& other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
    constexpr bool contains(Point point) const { return overlaps({point.x, point.y, 1, 1}); }

    friend constexpr bool operator==(const Box&, const Box&) = default;
};

/// Clockwise on the screen from the right, so 90 is down and -90 is up.
struct Degrees {
    int value = 0;

    friend constexpr bool operator==(Degrees, Degrees) = default;
};

enum class Facing { left = -1, right = 1 };

constexpr int sign(Facing facing) {
    return static_cast<int>(facing);
}

constexpr Facing opposite(Facing facing) {
    return facing == Facing::left ? Facing::right : Facing::left;
}

constexpr Facing facing_toward(Point from, Point to) {
    return to.x < from.x ? Facing::left : Facing::right;
}

/// An offset given for a thing that faces right, for a thing that faces either way.
constexpr Point mirrored(Point offset, Facing facing) {
    return {offset.x * sign(facing), offset.y};
}

constexpr std::int64_t distance_squared(Point a, Point b) {
    const std::int64_t across = a.x - b.x;
    const std::int64_t down = a.y - b.y;
    return across * across + down * down;
}

constexpr bool within(Point a, Point b, int distance) {
    return distance_squared(a, b) <= std::int64_t{distance} * distance;
}

Fixed length(Vec2 vector);

/// `vector` scaled to the given length. The zero vector stays as it is.
Vec2 with_length(Vec2 vector, Fixed wanted);

/// The unit vector at an angle: (cosine, sine).
Vec2 direction(Degrees angle);

Vec2 rotated(Vec2 vector, Degrees angle);

/// How far along `path`, from 0 to 1, a point that starts at `from` first is in `box`; nothing if it never is.
std::optional<Fixed> entry_into(const Box& box, Vec2 from, Vec2 path);

} // namespace signalfire
