#include "core/draw/image.hpp"
#include "core/level/limits.hpp"
#include "core/level/tiled.hpp"
#include "tests/core/level/maps.hpp"

#include <doctest/doctest.h>

namespace signalfire {
namespace {

std::string sized(int columns, int rows) {
    return R"(tilewidth="16" tileheight="16" width=")" + std::to_string(columns) + "\" height=\"" +
           std::to_string(rows) + '"';
}

std::string with_objects(const std::string& objects) {
    return tmx(a_player + "<objectgroup>" + objects + "</objectgroup>");
}

std::string with_chunks(const std::string& chunks, std::size_t layers = 1) {
    return tmx(repeated(R"(<layer name="solid"><data encoding="csv">)" + chunks + "</data></layer>", layers) + a_player,
               small + R"( infinite="1")");
}

std::string chunk_at(int x, int y) {
    return R"(<chunk width="1" height="1" x=")" + std::to_string(x) + "\" y=\"" + std::to_string(y) + "\">1</chunk>";
}

TEST_CASE("a map's size is limited") {
    CHECK(load_text(tmx(a_player, sized(4096, 1024))).tiles.columns() == 4096);
    CHECK_MENTIONS(refusal_of(tmx(a_player, sized(4097, 1))), "limit");
    CHECK_MENTIONS(refusal_of(tmx(a_player, sized(4096, 1025))), "limit");
    CHECK_MENTIONS(refusal_of(tmx(a_player, sized(0, 5))), "limit");
    CHECK_MENTIONS(refusal_of(tmx(a_player, sized(-1, 5))), "limit");
    CHECK_MENTIONS(refusal_of(with_chunks(chunk_at(-9'000'000, 0) + chunk_at(9'000'000, 9'000'000))), "limit");
    CHECK_MENTIONS(refusal_of(with_chunks(chunk_at(0, 0) + chunk_at(0, 0))), "chunks overlap");
    CHECK_MENTIONS(refusal_of(with_chunks(chunk_at(0, 0) + chunk_at(2047, 2047), 9)), "cells in all its layers");
}

TEST_CASE("data never unpacks to more than its layer holds") {
    const auto layer = [](const std::string& size) {
        // Six empty cells.
        return tmx("<layer name=\"solid\" " + size +
                   R"(><data encoding="base64" compression="zlib">eJxjYMAOAAAYAAE=</data></layer>)" + a_player);
    };
    CHECK(refusal_of(layer(R"(width="3" height="2")")) == "accepted");
    CHECK_MENTIONS(refusal_of(layer(R"(width="1" height="2")")), "not the layer's size");
    CHECK_MENTIONS(refusal_of(layer(R"(width="3" height="3")")), "not the layer's size");
}

TEST_CASE("objects are limited in number, weight and reach") {
    const std::string drum = R"(<object type="drum"/>)";
    CHECK(load_text(with_objects(repeated(drum, level_limits::objects - 1))).objects.size() == level_limits::objects);
    CHECK_MENTIONS(refusal_of(with_objects(repeated(drum, level_limits::objects))), "at most 20000 objects");
    CHECK(refusal_of(with_objects(R"(<object type="drum" x="100000"/>)")) == "accepted");
    CHECK_MENTIONS(refusal_of(with_objects(R"(<object type="drum" x="-100001"/>)")), "beyond the limit");
    CHECK_MENTIONS(refusal_of(with_objects(R"(<object type="drum" width="1e9" height="1e9" rotation="45"/>)")),
                   "beyond the limit");

    const Scratch scratch;
    const auto heavy =
        scratch.write("heavy.tx", "<template><object name=\"" + std::string(megabyte, 'a') + "\"/></template>");
    CHECK_MENTIONS(refusal_of(with_objects(repeated("<object template=\"" + heavy.string() + "\"/>", 5))),
                   "bytes of names, properties and paths");
}

TEST_CASE("what objects inherit is limited, even if they replace it") {
    const auto line = [](std::size_t corners) { return "<polyline points=\"" + repeated("0,0 ", corners) + "\"/>"; };
    CHECK_MENTIONS(refusal_of(with_objects("<object>" + line(600'000) + "</object>")), "longer than the limit");

    const Scratch scratch;
    const auto winding = scratch.write("winding.tx", "<template><object>" + line(100'000) + "</object></template>");
    const std::string straightened = "<object template=\"" + winding.string() + "\">" + line(2) + "</object>";
    CHECK_MENTIONS(refusal_of(with_objects(repeated(straightened, 6))), "from templates");
}

TEST_CASE("nesting is limited") {
    const auto groups = [](std::size_t depth) {
        return tmx(repeated("<group>", depth) + a_player + repeated("</group>", depth));
    };
    constexpr std::size_t deep = 100'000;
    CHECK(refusal_of(groups(32)) == "accepted");
    CHECK_MENTIONS(refusal_of(groups(deep)), "nested deeper than the limit of 32");
    CHECK_MENTIONS(refusal_of(tmj(repeated(R"({"layers":[)", deep) + repeated("]}", deep))), "nested deeper");
    CHECK_MENTIONS(refusal_of(tmj(repeated(R"({"value":)", deep) + '1' + repeated("}", deep))), "nested deeper");
    CHECK_MENTIONS(
        refusal_of(tmx(repeated("<properties><property>", deep) + repeated("</property></properties>", deep))),
        "nested 32 deep");
}

TEST_CASE("files are limited in size, markup and layers") {
    const Scratch scratch;
    const auto huge = scratch.write("huge.tmx", "");
    resize_file(huge, level_limits::file_bytes + 1);
    CHECK_MENTIONS(refusal([&] { load_tiled(huge); }), "larger than the limit of 64 MB");
    CHECK_MENTIONS(refusal_of(tmx(std::string(level_limits::markup, '<'))), "elements and attributes");
    CHECK_MENTIONS(refusal_of(tmx("<group" + repeated(R"( a="")", 101) + "/>")), "at most 100 attributes");
    CHECK_MENTIONS(refusal_of(tmx(repeated("<objectgroup/>", level_limits::layers + 1))), "at most 1000 layers");
}

TEST_CASE("images are limited before they are decoded") {
    const Scratch scratch;
    using namespace std::string_literals;
    const auto header_only = scratch.write("huge.gif", "GIF89a\x00\x20\x00\x20\x00\x00\x00"s);
    REQUIRE(image_size(header_only) == Size{8192, 8192});
    CHECK_MENTIONS(refusal_of(tmx("<imagelayer><image source=\"" + header_only.string() + "\"/></imagelayer>")),
                   "pixels in its images");
    const auto too_wide = scratch.write("wide.gif", "GIF89a\x01\x20\x01\x00\x00\x00\x00"s);
    CHECK_MENTIONS(refusal_of(tmx("<imagelayer><image source=\"" + too_wide.string() + "\"/></imagelayer>")),
                   "at most 8192 pixels a side");
}

TEST_CASE("a level's files, images, frames and names of properties are limited") {
    const Scratch scratch;
    std::string objects;
    for (std::size_t i = 0; i < level_limits::files; ++i) {
        objects += "<object template=\"" + scratch.write(std::to_string(i), "<template><object/></template>").string() +
                   "\"/>";
    }
    CHECK_MENTIONS(refusal_of(with_objects(objects)), "at most 1000 files");

    // Each colour that is to be clear makes another image of the file.
    std::string tiles;
    for (std::size_t i = 0; i <= level_limits::files; ++i) {
        tiles += "<tile id=\"" + std::to_string(i + 1) + R"("><image source="wide.png" trans=")" +
                 std::to_string(100'000 + i) + "\"/></tile>";
    }
    const auto animated = [&](const std::string& frames) {
        return tmx(R"(<tileset firstgid="1" tilewidth="8" tileheight="8"><tile id="0"><image source="wide.png"/>)" +
                   ("<animation>" + frames + "</animation></tile>") + tiles + "</tileset>" +
                   csv_layer("back", "1,0,0,0,0,0") + a_player);
    };
    const auto frame = [](std::size_t tile) {
        return R"(<frame duration="1" tileid=")" + std::to_string(tile) + "\"/>";
    };
    std::string each_tile;
    for (std::size_t tile = 1; tile <= level_limits::files; ++tile) {
        each_tile += frame(tile);
    }
    CHECK_MENTIONS(refusal_of(animated(each_tile)), "at most 1000 images");
    CHECK_MENTIONS(refusal_of(animated(repeated(frame(0), level_limits::stamp_frames))), "at most 200000 different");

    const auto named = [](std::size_t size) {
        return tmx("<properties><property name=\"" + std::string(size, 'a') + "\"/></properties>" + a_player);
    };
    CHECK(refusal_of(named(256)) == "accepted");
    CHECK_MENTIONS(refusal_of(named(257)), "a name of 256 bytes");
}

} // namespace
} // namespace signalfire
