#include "core/level/back_walls.hpp"
#include "core/level/theme.hpp"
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

/// Gives the cells that pass `test` a back wall, of plain grey tiles.
template <typename Test>
Level walled(Level level, Test test) {
    const Size cells{level.tiles.columns(), level.tiles.rows()};
    const auto grey = std::make_shared<const Image>(Image{{1, 1}, {Color::rgb(0x808080)}});
    Decoration decoration{{{.frames = {{grey, {0, 0, 1, 1}}}, .offset = {}, .size = {16, 16}}},
                          {{.cell_size = {16, 16}, .grid = cells}}};
    for_each_cell(level.tiles.bounds(),
                  [&](Cell cell) { decoration.layers[0].cells.push_back({test(cell) ? 1U : 0U}); });
    decoration.back_walls = find_back_walls(decoration, level.tiles);
    level.decoration = std::make_shared<Decoration>(decoration);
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

TEST_CASE("back walls that stop at the rock, or in the open, leave no pixel bare either") {
    for (const std::string_view theme : themes) {
        const Level rock = caves(theme, 1);
        const Level level =
            walled(rock, [&](Cell cell) { return rock.tiles.at(cell) != Tile::solid && cell.column % 23 != 0; });
        for (const Point corner : {Point{333, 3}, {501, 1205}}) {
            Room room({"decoration", "terrain", "scenery"}, level, {.own_modules = {tripod(corner)}});
            CHECK(gaps_in(room.draw()) == 0);
        }
    }
}

TEST_CASE("the scenery goes on behind rock and back walls whose modules are left out") {
    const Level rock = caves("outpost", 1);
    const Level level = walled(rock, [&](Cell cell) { return rock.tiles.at(cell) != Tile::solid; });
    const Point corner{501, 1205};
    for (const auto& modules :
         std::vector<std::vector<std::string>>{{"scenery"}, {"scenery", "terrain"}, {"scenery", "decoration"}}) {
        CHECK(gaps_in(Room(modules, level, {.own_modules = {tripod(corner)}}).draw()) == 0);
    }
}

TEST_CASE("a wide wall that stands free on the grass leaves no pixel bare") {
    for (const std::string_view theme : themes) {
        Level level{.name = "fence", .theme = std::string(theme), .tiles = {40, 23}};
        for_each_cell({0, 300, 640, 68}, [&](Cell cell) { level.tiles.set(cell, Tile::solid); });
        level = walled(level, [](Cell cell) { return cell.column > 2 && cell.column < 37 && cell.row > 9; });
        CHECK(gaps_in(Room({"decoration", "terrain", "scenery"}, level).draw()) == 0);
    }
}

TEST_CASE("the mine's moon is seen from the start, and not from far below it") {
    const auto shows_moon = [](int depth) {
        const Level level{.name = "shaft", .theme = "mine", .tiles = {40, 120}, .start = {8, 180}};
        const Point corner{0, depth};
        Room room({"scenery"}, level, {.own_modules = {tripod(corner)}});
        return std::ranges::count(picture_of(room.draw()).pixels, Color::rgb(0xd9e6f2)) > 0;
    };
    CHECK(shows_moon(0));
    CHECK(!shows_moon(400));
    CHECK(!shows_moon(1500));
}

TEST_CASE("open sky is filled less than twice over, and none is drawn behind back walls or thick rock") {
    constexpr int motes = 200;
    const auto filled = [](const Level& level) {
        const Point corner{16, 16};
        return pixels_filled(
            Room({"decoration", "scenery", "terrain"}, level, {.own_modules = {tripod(corner)}}).draw());
    };
    for (const std::string_view theme : themes) {
        Level level{.name = "plain", .theme = std::string(theme), .tiles = {42, 25}, .start = {8, 196}};
        CHECK(filled(level) < 2 * screen.width * screen.height);
        CHECK(filled(walled(level, [](Cell) { return true; })) < motes);
        for_each_cell(level.tiles.bounds(), [&](Cell cell) { level.tiles.set(cell, Tile::solid); });
        CHECK(filled(level) < motes);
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

} // namespace
} // namespace signalfire
