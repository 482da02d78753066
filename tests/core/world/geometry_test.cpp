#include "core/world/geometry.hpp"
#include "core/world/tiles.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <numbers>

namespace signalfire {

TEST_CASE("fixed-point products mirror exactly") {
    const Fixed third = Fixed::ratio(1, 3);
    CHECK(third * -third == -(third * third));
    CHECK(Fixed::nearest(-1.5).floor() == -2);
    CHECK(approach(1, 5, 3) == 4);
    CHECK(approach(4, 5, 3) == 5);
}

TEST_CASE("the sine table is right to its last bit") {
    for (int degrees = -720; degrees <= 720; ++degrees) {
        const double radians = degrees * std::numbers::pi / 180;
        const Vec2 unit = direction({degrees});
        REQUIRE(std::abs(unit.x.to_double() - std::cos(radians)) <= 0.5 / Fixed::raw_one);
        REQUIRE(std::abs(unit.y.to_double() - std::sin(radians)) <= 0.5 / Fixed::raw_one);
    }
}

TEST_CASE("vectors can be measured and scaled across the largest map") {
    CHECK(length({60000, 80000}) == 100000);
    CHECK(with_length({-60000, 80000}, 5) == Vec2{-3, 4});
    CHECK(with_length({}, 5) == Vec2{});
}

TEST_CASE("a path enters a box where it first crosses a side") {
    const Box box{10, 0, 10, 10};
    CHECK(entry_into(box, {0, 5}, {40, 0}) == Fixed::ratio(1, 4));
    CHECK(entry_into(box, {15, 5}, {}) == Fixed(0));
    CHECK_FALSE(entry_into(box, {0, 5}, {9, 0}));
    CHECK_FALSE(entry_into(box, {0, 10}, {40, 0}));
    CHECK_FALSE(entry_into(box, {0, 5}, {20, 20}));
}

TEST_CASE("changing a copy of a tile grid leaves the original alone") {
    const TileGrid original(2, 2);
    TileGrid copy = original;
    copy.set({1, 1}, Tile::dirt);
    CHECK(copy.at({1, 1}) == Tile::dirt);
    CHECK(original.at({1, 1}) == Tile::empty);
    CHECK(Cell::at({-1, 16}) == Cell{-1, 1});
}

} // namespace signalfire
