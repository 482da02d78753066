// The look of the terrain, and the scenery that fills in around it.
#include "core/events/combat.hpp"
#include "core/level/theme.hpp"
#include "modules/terrain/spikes.hpp"
#include "tests/support/picture.hpp"
#include "tests/support/room.hpp"

#include <doctest/doctest.h>

namespace signalfire {
namespace {

/// A tall map of rock, with caves and dirt at random.
Level caves(std::string_view theme, int start_row) {
    Level level{.name = "caves", .theme = std::string(theme), .tiles = {90, 120}, .start = {40, start_row * tile_size}};
    for_each_cell(level.tiles.bounds(), [&](Cell cell) { level.tiles.set(cell, Tile::solid); });
    Random random(7);
    for (int cave = 0; cave < 60; ++cave) {
        const Box area{random.between(0, 1200), random.between(0, 1700), random.between(1, 200),
                       random.between(1, 200)};
        for_each_cell(area, [&](Cell cell) { level.tiles.set(cell, cave % 5 == 0 ? Tile::dirt : Tile::empty); });
    }
    return level;
}

std::int64_t gaps_in(const Canvas& canvas) {
    return std::ranges::count_if(picture_of(canvas).pixels, [](Color pixel) { return pixel.alpha < 255; });
}

int pixels_filled(const Canvas& canvas) {
    int filled = 0;
    for (const Quad& quad : canvas.quads(Layer::sky)) {
        filled += area_of(quad).width * area_of(quad).height;
    }
    return filled;
}

TEST_CASE("terrain and scenery leave no pixel bare, in any theme and at any height") {
    for (const std::string_view theme : themes) {
        for (const auto& [start_row, height] : {std::pair{1, 1555}, {119, 3}}) {
            const Point corner{333 + height / 5, height};
            Room room({"terrain", "scenery"}, caves(theme, start_row), {.own_modules = {tripod(corner)}});
            CHECK(gaps_in(room.draw()) == 0);
        }
    }
}

TEST_CASE("open sky is filled less than twice over, and none is drawn behind thick rock") {
    constexpr int motes = 200;
    for (const std::string_view theme : themes) {
        Level level{.name = "plain", .theme = std::string(theme), .tiles = {40, 23}, .start = {8, 180}};
        CHECK(pixels_filled(Room({"scenery"}, level).draw()) < 2 * screen.width * screen.height);
        for_each_cell(level.tiles.bounds(), [&](Cell cell) { level.tiles.set(cell, Tile::solid); });
        CHECK(pixels_filled(Room({"scenery"}, level).draw()) < motes);
    }
}

TEST_CASE("an unknown theme is drawn as the outpost") {
    const auto quads_in = [](std::string_view theme) {
        Room room({"terrain", "scenery"}, caves(theme, 1));
        const Canvas& canvas = room.draw();
        std::vector<Quad> quads(canvas.quads(Layer::sky).begin(), canvas.quads(Layer::sky).end());
        quads.insert(quads.end(), canvas.quads(Layer::map).begin(), canvas.quads(Layer::map).end());
        return quads;
    };
    CHECK(quads_in("jungle") == quads_in("outpost"));
    CHECK(quads_in("mine") != quads_in("outpost"));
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
