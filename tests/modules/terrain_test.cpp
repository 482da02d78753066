#include "core/events/combat.hpp"
#include "core/level/back_walls.hpp"
#include "modules/terrain/spikes.hpp"
#include "tests/support/room.hpp"

#include <doctest/doctest.h>

namespace signalfire {
namespace {

Level with_back_walls(std::string_view drawing, int row, std::initializer_list<int> columns) {
    Level level = level_from_drawing(drawing);
    TileGrid walls(level.tiles.columns(), level.tiles.rows());
    for (const int column : columns) {
        walls.set({column, row}, Tile::solid);
    }
    level.decoration =
        std::make_shared<Decoration>(Decoration{.back_walls = {walls, find_indoors(level.tiles, walls)}});
    return level;
}

/// In tiles from the left.
std::vector<float> middles_of(const std::vector<Quad>& floors) {
    std::vector<float> middles;
    middles.reserve(floors.size());
    for (const Quad& floor : floors) {
        middles.push_back((floor.corners[0].x + floor.corners[1].x) / 2 / tile_size);
    }
    return middles;
}

TEST_CASE("grass grows in the open, but not in front of a back wall or under dirt") {
    constexpr auto drawing = R"(
        P..........%%%..
        ################
        ################)";
    Room room({"terrain"}, with_back_walls(drawing, 0, {3, 4, 5, 6}));
    room.draw();

    CHECK(middles_of(room.drawn("outpost_indoor_12")) == std::vector<float>{4, 5, 6, 12, 13});
    CHECK(!room.drawn("outpost_edge_12").empty());
}

TEST_CASE("grass grows in front of a prop that stands free, but not under a roof or in a pit") {
    constexpr auto drawing = R"(
        ..................
        .......#..........
        P..........#...#..
        ##################)";
    Room room({"terrain"}, with_back_walls(drawing, 2, {2, 3, 4, 6, 7, 8, 12, 13, 14}));
    room.draw();

    std::vector<float> middles = middles_of(room.drawn("outpost_edge_12"));
    std::erase_if(middles, [](float middle) { return middle > 17; });
    CHECK(middles == std::vector<float>{0, 1, 2, 3, 4, 5, 6, 9, 10, 17});
}

TEST_CASE("a lone block gets its four corners, and a crater changes the dirt's edges") {
    Room room({"terrain"}, R"(
        P........
        .#...%%%.
        .....%%%.
        .....%%%.
        .........)");
    room.draw();
    for (const char* corner : {"outpost_edge_1", "outpost_edge_2", "outpost_edge_4", "outpost_edge_8"}) {
        CHECK(room.drawn(corner).size() == 1);
    }
    CHECK(room.drawn("dirt_edge_15").size() == 4);

    Blasted blast{};
    blast.at = Cell{6, 2}.box().centre();
    blast.radius = 8;
    blast.digs = true;
    room.publish(blast).draw();
    CHECK(room.drawn("dirt_edge_15").empty());
    CHECK(room.drawn("dirt_edge_7").size() == 1);
}

TEST_CASE("spikes point away from their wall, and hurt only as far as they reach") {
    using terrain::Pointing;
    const TileGrid tiles = level_from_drawing(R"(
        P.#......
        ^.^.#^.^#
        #........)")
                               .tiles;
    CHECK(terrain::spikes_point(tiles, {0, 1}) == Pointing::up);
    CHECK(terrain::spikes_point(tiles, {2, 1}) == Pointing::down);
    CHECK(terrain::spikes_point(tiles, {5, 1}) == Pointing::right);
    CHECK(terrain::spikes_point(tiles, {7, 1}) == Pointing::left);

    const auto hurts = [&](int x, int y) { return terrain::touches_spikes(tiles, {x, y, 1, 1}, 9); };
    CHECK((hurts(8, 23) && !hurts(8, 22)));
    CHECK((hurts(40, 24) && !hurts(40, 25)));
    CHECK((hurts(88, 24) && !hurts(89, 24)));
    CHECK((hurts(119, 24) && !hurts(118, 24)));
}

} // namespace
} // namespace signalfire
