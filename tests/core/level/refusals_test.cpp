#include "core/level/catalog.hpp"
#include "core/level/tiled.hpp"
#include "core/text/files.hpp"
#include "tests/core/level/maps.hpp"

#include <doctest/doctest.h>
#include <sys/stat.h>

namespace signalfire {
namespace {

std::string refusal_of_data(const std::string& attributes, const std::string& data) {
    return refusal_of(tmx(R"(<layer name="solid" width="3" height="2"><data )" + attributes + '>' + data +
                          "</data></layer>" + a_player));
}

std::string refusal_of_object(const std::string& object) {
    return refusal([&] { load_object(object); });
}

TEST_CASE("maps that are not orthogonal are refused by name") {
    for (const std::string orientation : {"isometric", "staggered", "hexagonal"}) {
        CHECK_MENTIONS(refusal_of(tmx(a_player, "orientation=\"" + orientation + '"')),
                       "map.tmx:1: this map is " + orientation);
        CHECK_MENTIONS(refusal_of(R"({"orientation":")" + orientation + "\"}"), "this map is " + orientation);
    }
}

TEST_CASE("a map needs a player") {
    CHECK_MENTIONS(refusal_of(tmx(R"(<objectgroup><object name="player"/></objectgroup>)")), "the map has no player");
}

TEST_CASE("a file that is not a map is told apart from a broken one") {
    CHECK_MENTIONS(refusal_of(" \n"), "map.tmx: the file is empty");
    CHECK_MENTIONS(refusal_of("hello"), "neither XML nor JSON");
    CHECK_MENTIONS(refusal_of("<tileset/>"), "expected a Tiled map, but this is a 'tileset'");
    CHECK_MENTIONS(refusal_of(R"({"type":"tileset"})"), "expected a Tiled map, but this is a 'tileset'");
    CHECK_MENTIONS(refusal_of("{}"), "the map has no tilewidth");
    CHECK_MENTIONS(refusal_of(tmx("<layer>\n</group>")), "map.tmx:3: broken XML");
    CHECK_MENTIONS(refusal_of(tmj("{\n\"name\" 3}")), "map.tmx:3: broken JSON");
    CHECK_MENTIONS(refusal_of(tmj("") + "{}"), "map.tmx:4: broken JSON");
}

TEST_CASE("a map that is cut short anywhere is refused") {
    const Scratch scratch;
    for (const char* name : {"exported/tour-embedded.tmx", "exported/tour-embedded.json"}) {
        const std::string whole = read_file(fixture(name), megabyte);
        for (std::size_t size = 0; size < whole.find_last_of("}>"); size += 7) {
            CHECK_MENTIONS(refusal([&] { load_tiled(scratch.write("cut", whole.substr(0, size))); }), "cut");
        }
    }
}

TEST_CASE("bad layer data is refused with its line") {
    const std::string csv = R"(encoding="csv")";
    const std::string base64 = R"(encoding="base64")";
    CHECK_MENTIONS(refusal_of_data(csv, "1,1"), "map.tmx:2: the layer's data has 2 cells, but 3 x 2 needs 6");
    CHECK_MENTIONS(refusal_of_data(csv, "1,1,1,1,1,1,1"), "has 7 cells");
    CHECK_MENTIONS(refusal_of_data(csv, "1,1,-1,1,1,1"), "'-1' in the layer's data is not a tile id");
    CHECK_MENTIONS(refusal_of_data(csv, "1,1,4294967296,1,1,1"), "not a tile id");
    CHECK_MENTIONS(refusal_of_data("", R"(<tile gid="x"/>)"), "'x' is not a tile id");
    CHECK_MENTIONS(refusal_of_data(R"(encoding="hex")", "00"), "unknown encoding 'hex'");
    CHECK_MENTIONS(refusal_of_data(base64, "AA*A"), "not base64");
    CHECK_MENTIONS(refusal_of_data(base64 + R"( compression="lzma")", "AAAA"), "unknown compression 'lzma'");
    for (const char* method : {"zlib", "gzip", "zstd"}) {
        CHECK_MENTIONS(refusal_of_data(base64 + " compression=\"" + method + '"', "AAAA"), "damaged");
    }
    CHECK_MENTIONS(refusal_of(tmj(R"({"type":"tilelayer","name":"solid","width":3,"height":2,"data":[1,true]})")),
                   "map.tmx:2: 'true' in the layer's data");
}

TEST_CASE("bad objects are refused with their line") {
    for (const char* number : {"", "1,5", "nan", "inf", "1e300", "12px"}) {
        CHECK_MENTIONS(refusal_of_object(std::string("<object x=\"") + number + "\"/>"),
                       "map.tmx:2: the object's x must be a number");
    }
    CHECK_MENTIONS(refusal_of_object(R"(<object><polyline points="0,0 7"/></object>)"), "'7' is not a point");
    CHECK_MENTIONS(refusal_of_object(R"(<object gid="3"/>)"), "tile 3 is in none of the tilesets");
    CHECK_MENTIONS(refusal_of_object("<object name=\"\xe9\"/>"), "not UTF-8");
    CHECK_MENTIONS(refusal_of_object(R"(<object template="gone.tx"/>)"), "map.tmx:2: template ");
    CHECK_MENTIONS(refusal_of_object(R"(<object template="gone.tx"/>)"), "gone.tx: No such file");
    CHECK_MENTIONS(refusal_of_object(R"(<object template="map.tmx"/>)"), "expected a Tiled template");
}

TEST_CASE("a pipe or a folder is refused, wherever a map names it") {
    const Scratch scratch;
    REQUIRE(mkfifo((scratch / "pipe").c_str(), S_IRWXU) == 0);
    for (const std::string& path : {(scratch / "pipe").string(), scratch.folder().string()}) {
        const std::string named = path + ": ";
        CHECK_MENTIONS(refusal([&] { load_tiled(path); }), named);
        CHECK_MENTIONS(refusal_of_object("<object template=\"" + path + "\"/>"), named);
        CHECK_MENTIONS(refusal_of(tmx("<imagelayer><image source=\"" + path + "\"/></imagelayer>")), named);
        CHECK_MENTIONS(
            refusal_of(tmx(R"(<tileset firstgid="1" source=")" + path + "\"/>" + csv_layer("a", "1,1,1,1,1,1"))),
            named);
    }
}

TEST_CASE("a level is a built-in name or a path") {
    CHECK(find_level(fixture("tour.tmx").string()) == fixture("tour.tmx"));
    CHECK_MENTIONS(refusal([] { find_level("maps/gone.tmx"); }), "maps/gone.tmx: no such file");
    CHECK_MENTIONS(refusal([] { find_level("nowhere"); }), "nowhere: no such file or built-in level");
    for (const std::string& name : built_in_levels()) {
        CHECK(find_level(name).stem() == name);
        CHECK_MENTIONS(refusal([&] { find_level(name + "s"); }), "did you mean '" + name + "'?");
    }
}

TEST_CASE("a JSON layer of an unknown type is refused, and not dropped") {
    CHECK_MENTIONS(refusal_of(tmj(R"({"type":"tiles","name":"solid","width":3,"height":2,"data":[1,1,1,1,1,1]})")),
                   "not 'tiles'");
}

TEST_CASE("a tile id in JSON may be written as a whole float, but not as a fraction") {
    const auto with_first_cell = [](const std::string& cell) {
        return tmj(R"({"type":"objectgroup","objects":[{"type":"player"}]},)"
                   R"({"type":"tilelayer","name":"solid","width":3,"height":2,"data":[)" +
                   cell + ",0.0,0,0,0,0]}");
    };
    const Level level = load_text(with_first_cell("10.0"));
    CHECK(level.tiles.at({0, 0}) == Tile::solid);
    CHECK(level.tiles.at({1, 0}) == Tile::empty);
    CHECK_MENTIONS(refusal_of(with_first_cell("1.5")), "is not a tile id");

    const auto with_gid = [](const std::string& gid) {
        return tmx(R"(<tileset firstgid="1" source="things.tsx"/><objectgroup><object gid=")" + gid +
                   R"("/></objectgroup>)" + a_player);
    };
    CHECK(load_text(with_gid("2147483649.0")).objects.at(0).kind == "drum");
    CHECK_MENTIONS(refusal_of(with_gid("1.5")), "is not a tile id");
    CHECK_MENTIONS(refusal_of(with_gid("4294967296")), "is not a tile id");
}

} // namespace
} // namespace signalfire
