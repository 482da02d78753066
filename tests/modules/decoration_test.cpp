#include "core/level/back_walls.hpp"
#include "core/level/tiled.hpp"
#include "core/text/files.hpp"
#include "modules/decoration/layers.hpp"
#include "tests/support/picture.hpp"
#include "tests/support/room.hpp"

#include <doctest/doctest.h>

namespace signalfire {
namespace {

const auto two_tiles = std::make_shared<const Image>(Image::blank({32, 16}));
const Stamp plain_stamp{.frames = {{two_tiles, {0, 0, 16, 16}}}, .offset = {}, .size = {16, 16}};

DecorationLayer filled_layer(Size grid) {
    return {.cell_size = {16, 16},
            .grid = grid,
            .cells = std::vector<Impression>(static_cast<std::size_t>(grid.width) * grid.height, {1})};
}

std::vector<Quad> quads_of(const Decoration& decoration, Point corner = {}, Ticks time = {}) {
    Canvas canvas(shared_atlas());
    canvas.begin(corner);
    decoration::draw(canvas, decoration, time);
    const auto quads = canvas.quads(Layer::back_decoration);
    return {quads.begin(), quads.end()};
}

int difference(Color a, Color b) {
    return std::max(
        {std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue), std::abs(a.alpha - b.alpha)});
}

TEST_CASE("decoration looks as Tiled's own rasterizer shows it") {
    const auto maps = game_folder() / "tests/core/level/maps";
    const Image expected = load_image(maps / "exported/gallery.png");
    for (const char* file : {"gallery.tmx", "exported/gallery.tmj"}) {
        Room room({"decoration"}, load_tiled(maps / file));
        const Image drawn = picture_of(room.draw());
        constexpr int rounding = 3;
        int wrong = 0;
        for (int y = 0; y < expected.size.height; ++y) {
            for (int x = 0; x < expected.size.width; ++x) {
                const Color wanted = laid_over({0, 0, 0, 0}, expected.at({x, y}), {});
                wrong += difference(drawn.at({x, y}), wanted) > rounding ? 1 : 0;
            }
        }
        CHECK(wrong == 0);
        CHECK(!room.draw().quads(Layer::front_decoration).empty());
    }
}

TEST_CASE("a layer with parallax is in its place when the view is centred on the parallax origin") {
    Decoration decoration{{plain_stamp}, {filled_layer({1, 1})}, {1320, 680}};
    decoration.layers[0].corner = {1100, 600};
    decoration.layers[0].parallax = {0.5, 0};
    CHECK(area_of(quads_of(decoration, {1000, 500}).at(0)) == Box{100, 100, 16, 16});
    CHECK(area_of(quads_of(decoration, {1040, 540}).at(0)) == Box{80, 100, 16, 16});
}

TEST_CASE("an animated tile shows each frame for its duration, and loops") {
    Decoration decoration{{plain_stamp}, {filled_layer({1, 1})}};
    decoration.stamps[0].frames = {{two_tiles, {0, 0, 16, 16}, 100}, {two_tiles, {16, 0, 16, 16}, 300}};
    for (const auto& [tick, left] : {std::pair{0, 0.F}, {5, 0.F}, {6, 16.F}, {17, 16.F}, {18, 0.F}}) {
        CHECK(quads_of(decoration, {}, {tick}).at(0).corners[0].u == left);
    }
}

TEST_CASE("a tall tile is drawn while only its top is on the screen") {
    Decoration decoration{{plain_stamp}, {filled_layer({1, 1})}};
    decoration.stamps[0].size = {16, 100};
    decoration.layers[0].overhang = 84;
    CHECK(quads_of(decoration, {0, -443}).size() == 1);
    CHECK(quads_of(decoration, {0, -444}).empty());
}

TEST_CASE("a large layer costs only what is on the screen") {
    const Decoration decoration{{plain_stamp}, {filled_layer({1024, 1024})}};
    CHECK(quads_of(decoration, {16'000 - 640, 16'000}).size() == 40 * 23);
}

TEST_CASE("a back wall is an opaque tile that always fills its cell, behind the level") {
    Image image{{2, 1}, {Color::rgb(0x808080), Color::rgb(0x808080).with_alpha(254)}};
    const auto shared = std::make_shared<const Image>(image);
    Decoration decoration{{{{{shared, {0, 0, 1, 1}}}, {}, {16, 16}}}, {filled_layer({2, 1})}};
    DecorationLayer& layer = decoration.layers[0];
    Stamp& stamp = decoration.stamps[0];
    layer.corner = {-16, 16};
    REQUIRE(find_back_walls(decoration, {2, 2}).all.at({0, 1}) == Tile::solid);
    REQUIRE(find_back_walls(decoration, {2, 2}).all.at({1, 1}) == Tile::empty);

    const std::vector<std::function<void()>> spoilers{[&] { layer.in_front = true; },
                                                      [&] { layer.tint.alpha = 254; },
                                                      [&] { layer.parallax.y = 0.5; },
                                                      [&] { layer.corner.x -= 1; },
                                                      [&] { stamp.offset.y = 1; },
                                                      [&] { stamp.size.x = 15; },
                                                      [&] { stamp.frames.push_back({shared, {1, 0, 1, 1}, 2}); }};
    const std::pair whole(layer, stamp);
    for (const auto& spoil : spoilers) {
        spoil();
        const TileGrid walls = find_back_walls(decoration, {2, 2}).all;
        CHECK(!walls.any_in(walls.bounds(), is_wall));
        std::tie(layer, stamp) = whole;
    }
}

TEST_CASE("the search for back walls gives up on an animation that shows more pixels than a map's images may hold") {
    const auto large = std::make_shared<const Image>(Image{{1024, 1024}, std::vector(std::size_t{1} << 20, Color{})});
    for (const auto& [frames, found] : {std::pair{2U, Tile::solid}, {33U, Tile::empty}}) {
        const Stamp stamp{std::vector(frames, Stamp::Frame{large, {0, 0, 1024, 1024}}), {}, {16, 16}};
        CHECK(find_back_walls({{stamp}, {filled_layer({1, 1})}}, {1, 1}).all.at({0, 0}) == found);
    }
}

TEST_CASE("no map can make a frame's decoration cost more than its budget") {
    const decoration::Budget budget;
    Decoration decoration{{plain_stamp}, {filled_layer({1, 1})}};
    DecorationLayer& layer = decoration.layers[0];
    layer.repeats_across = layer.repeats_down = true;

    SUBCASE("with a speck that repeats") {
        layer.cell_size = decoration.stamps[0].size = {1, 1};
        CHECK(std::ssize(quads_of(decoration)) == budget.quads);
    }
    SUBCASE("with a speck that is smaller than a pixel") {
        layer.cell_size = decoration.stamps[0].size = {1.0 / 256, 1.0 / 256};
        CHECK(quads_of(decoration).empty());
    }
    SUBCASE("with huge tiles") {
        decoration.stamps[0].size = {100'000, 100'000};
        layer = filled_layer({500, 500});
        layer.overhang = 100'000;
        decoration.bottom_to_top = true;
        CHECK(quads_of(decoration, {4000, 0}).size() == 24);
    }
}

} // namespace
} // namespace signalfire
