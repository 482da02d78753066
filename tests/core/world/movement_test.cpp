#include "core/world/movement.hpp"
#include "core/world/random.hpp"

#include <doctest/doctest.h>

namespace signalfire {
namespace {

TEST_CASE("no body passes through one tile, at any speed, angle or offset") {
    TileGrid tiles(40, 40);
    for (int along = 0; along < 40; ++along) {
        tiles.set({20, along}, Tile::solid);
        for (const int row : {0, 20, 39}) {
            tiles.set({along, row}, Tile::solid);
        }
    }
    const SpatialIndex<Solid> no_solids;
    const Ground ground{tiles.bounds(), tiles, no_solids};
    const Point crossing = Cell{20, 20}.box().centre();
    Random random(7);
    for (int trial = 0; trial < 4000; ++trial) {
        const Point side{random.one_in(2) ? 1 : -1, random.one_in(2) ? 1 : -1};
        const Point start = crossing + Point{side.x * random.between(20, 90), side.y * random.between(20, 90)};
        Mover mover{Box::around(start, {random.between(1, 20), random.between(1, 20)}),
                    direction({random.between(0, 359)}) * random.between(Fixed(1), Fixed(120))};
        for (int tick = 0; tick < 8; ++tick) {
            move(mover, ground, {.corner_correction = 4});
        }
        const Point end = mover.box.centre() - crossing;
        REQUIRE_FALSE(ground.blocks(mover.box));
        REQUIRE(end.x * side.x > 0);
        REQUIRE(end.y * side.y > 0);
    }
}

TEST_CASE("the spatial index finds exactly what a search of every thing finds") {
    Random random(3);
    const auto any_box = [&] {
        return Box{random.between(-500, 500), random.between(-500, 500), random.between(1, 200),
                   random.between(1, 200)};
    };
    SpatialIndex<Solid> index;
    for (int number = 0; number < 300; ++number) {
        index.add({{number, "test"}, any_box()});
    }
    index.build();
    for (int query = 0; query < 300; ++query) {
        const Box area = any_box();
        std::vector<int> found;
        index.each_in(area, [&](const Solid& solid) { found.push_back(solid.id.number); });
        std::ranges::sort(found);
        std::vector<int> expected;
        for (const Solid& solid : index.all()) {
            if (solid.box.overlaps(area)) {
                expected.push_back(solid.id.number);
            }
        }
        REQUIRE(found == expected);
    }
}

} // namespace
} // namespace signalfire
