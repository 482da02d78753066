#include "core/level/decoration.hpp"
#include "core/level/tiled.hpp"
#include "tests/core/level/maps.hpp"

#include <doctest/doctest.h>

namespace signalfire {
namespace {

const std::string sheet = R"(<tileset firstgid="1" source="sheet.tsx"/>)";
const std::string lost_image =
    R"(<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="gone.png"/></tileset>)";
const std::string one_tile = "1,0,0,0,0,0";

TEST_CASE("layers below the first terrain layer go behind the world, and hidden ones nowhere") {
    const Level level = load_tiled(fixture("gallery.tmx"));
    std::string order;
    for (const DecorationLayer& layer : level.decoration->layers) {
        order += (layer.in_front ? '+' : '-') + layer.name;
    }
    CHECK(order == "-frieze-flips+faint+tinted+poster");
}

TEST_CASE("decoration that is shown needs its images and tiles") {
    const std::string message = refusal_of(tmx(lost_image + csv_layer("back", one_tile) + a_player));
    CHECK_MENTIONS(message, "map.tmx:2: image ");
    CHECK_MENTIONS(message, "gone.png: No such file");
    CHECK(refusal_of(tmx(lost_image + csv_layer("back", one_tile, R"(visible="0")") + a_player)) == "accepted");
    CHECK_MENTIONS(refusal_of(tmx(sheet + csv_layer("back", "5,0,0,0,0,0"))), "the tileset 'sheet' has no tile 4");
    CHECK_MENTIONS(refusal_of(tmx(R"(<imagelayer><image source="card.tx"/></imagelayer>)")), "not an image");
    CHECK_MENTIONS(refusal_of(tmx(csv_layer("back", one_tile, R"(tintcolor="red")"))), "'red' is not a color");
}

TEST_CASE("empty layers are no decoration") {
    CHECK(load_text(tmx("<imagelayer/>" + csv_layer("back", "0,0,0,0,0,0") + a_player)).decoration == nullptr);
}

TEST_CASE("decoration is scaled with the map's cells") {
    const Level level = load_text(tmx(sheet + csv_layer("back", one_tile, R"(offsetx="8")") + a_player,
                                      R"(width="3" height="2" tilewidth="32" tileheight="8")"));
    CHECK(level.decoration->stamps.at(0).size.round() == Point{8, 32});
    CHECK(level.decoration->layers.at(0).corner.round() == Point{4, 0});
}

TEST_CASE("a tileset may fit part of an image to the grid") {
    const std::string tileset = R"(<tileset firstgid="1" tilewidth="24" tileheight="8" tilerendersize="grid"
        fillmode="preserve-aspect-fit"><tile id="0" x="4" y="2" width="8" height="4"><image source="wide.png"/></tile></tileset>)";
    const Stamp stamp = load_text(tmx(tileset + csv_layer("back", one_tile) + a_player)).decoration->stamps.at(0);
    CHECK(stamp.frames.at(0).source == Box{4, 2, 8, 4});
    CHECK(stamp.size.round() == Point{16, 8});
    CHECK(stamp.offset.round() == Point{0, -4});
}

} // namespace
} // namespace signalfire
