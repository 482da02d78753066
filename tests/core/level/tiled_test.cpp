#include "core/level/level_json.hpp"
#include "core/level/sketch.hpp"
#include "core/level/tiled.hpp"
#include "core/text/files.hpp"
#include "tests/core/level/maps.hpp"

#include <doctest/doctest.h>

#include <clocale>

namespace signalfire {
namespace {

using Rows = std::vector<std::string>;

std::string tour() {
    return level_to_json(load_tiled(fixture("tour.tmx")));
}

std::string endless(const std::string& chunks, const std::string& objects) {
    return tmx(R"(<layer name="solid"><data encoding="csv">)" + chunks + "</data></layer><objectgroup>" + objects +
                   "</objectgroup>",
               small + R"( infinite="1")");
}

TEST_CASE("a map gives its name, theme, properties and terrain") {
    const Level level = load_tiled(fixture("tour.tmx"));
    CHECK(level.name == "tour");
    CHECK(level.theme == "mine");
    CHECK(property(level.properties, "title") == "Café \"A&B\"\nsecond line");
    CHECK(level.decoration == nullptr);
    CHECK(sketch_of(level.tiles) == Rows{
                                        "....................",
                                        "#..................#",
                                        "#....===...........#",
                                        "#..................#",
                                        "#.......^^...%%....#",
                                        "####################",
                                    });
}

TEST_CASE("objects stand where Tiled shows them") {
    const Level level = load_tiled(fixture("tour.tmx"));
    const auto& objects = level.objects;
    REQUIRE(objects.size() == 7);
    CHECK(level.start == Point{40, 80});           // A point in nested groups with offsets.
    CHECK(objects[1].feet == Point{64, 64});       // A rectangle.
    CHECK(objects[2].area == Box{96, 64, 16, 16}); // A flipped tile.
    CHECK(objects[3].feet == Point{179, 78});      // A tile with an alignment and an offset.
    CHECK(objects[5].path == std::vector<Point>{{256, 64}, {256, 32}, {272, 32}}); // A turned polyline.
    CHECK(objects[5].feet == Point{256, 64});       // A polyline starts at its first corner.
    CHECK(objects[6].area == Box{272, 48, 16, 48}); // A turned rectangle.
}

TEST_CASE("an object overrides its template, which overrides its tile") {
    const Placement card = load_tiled(fixture("tour.tmx")).objects.at(4);
    CHECK(card.kind == "keycard");
    CHECK(card.name == "card");
    CHECK(card.properties == Properties{{"color", "blue"}, {"shiny", "true"}, {"worth", "0.1"}});

    const Placement drum = load_object(R"(<object template="card.tx" gid="9" name="" width="10"/>)",
                                       R"(<tileset firstgid="9" source="things.tsx"/>)");
    CHECK(drum.kind == "drum");
    CHECK(drum.name.empty());
    CHECK(drum.area.size() == Size{10, 8});
}

TEST_CASE("every form that Tiled saves gives the same level") {
    int forms = 0;
    for (const char* extension : {".tmx", ".tmj", ".json"}) {
        for (const auto& file : files_in(fixture("exported"), extension)) {
            if (file.stem().string().starts_with("tour")) {
                CHECK_MESSAGE(level_to_json(load_tiled(file)) == tour(), file);
                ++forms;
            }
        }
    }
    CHECK(forms == 17);
}

TEST_CASE("tilesets and templates may be JSON, beside a map of either syntax") {
    const Scratch scratch;
    const std::string tileset = R"({"firstgid":1,"source":")" + fixture("exported/things.tsj").string() + "\"}";
    const auto file =
        scratch.write("card.tj", R"({"object":{"gid":3},"tileset":)" + tileset + R"(,"type":"template"})");
    const Placement card = load_object(R"(<object x="20" y="20" template=")" + file.string() + "\"/>");
    CHECK(card.kind == "keycard");
    CHECK(card.area == Box{11, 10, 24, 8});
    CHECK(card.properties == Properties{{"color", "red"}, {"shiny", "true"}});
}

TEST_CASE("the kind is the type, or the class of Tiled 1.9") {
    CHECK(load_object(R"(<object class="drum"/>)").kind == "drum");
    CHECK(load_object(R"(<object type="" class="drum "/>)").kind == "drum");
    CHECK(load_object(R"(<object gid="1"/>)",
                      R"(<tileset firstgid="1" tilewidth="8" tileheight="8"><tile id="0" class="door"/></tileset>)")
              .kind == "door");
    CHECK(load_text(tmj(R"({"type":"objectgroup","objects":[{"class":"player","x":3.0,"y":1e1}]})")).start ==
          Point{3, 10});
}

TEST_CASE("a tile object is anchored as its tileset says") {
    const std::vector<std::pair<std::string, Point>> corners{
        {"unspecified", {40, 20}}, {"topleft", {40, 40}},    {"top", {35, 40}},   {"topright", {30, 40}},
        {"left", {40, 30}},        {"center", {35, 30}},     {"right", {30, 30}}, {"bottomleft", {40, 20}},
        {"bottom", {35, 20}},      {"bottomright", {30, 20}}};
    for (const auto& [alignment, corner] : corners) {
        const std::string tileset =
            R"(<tileset firstgid="1" tilewidth="10" tileheight="20" objectalignment=")" + alignment + "\"/>";
        CHECK(load_object(R"(<object type="drum" gid="1" x="40" y="40"/>)", tileset).area.corner() == corner);
    }
}

TEST_CASE("a polygon's path comes back to its start") {
    CHECK(load_object(R"(<object type="lift" x="8" y="8"><polygon points="0,0 16,0 0,16"/></object>)").path ==
          std::vector<Point>{{8, 8}, {24, 8}, {8, 24}, {8, 8}});
}

TEST_CASE("one cell is one game tile, whatever the map's tile size") {
    for (const Size cell : {Size{8, 8}, Size{32, 32}, Size{70, 70}, Size{24, 10}, Size{1, 1}}) {
        const std::string size = "=\"" + std::to_string(cell.width) + "\" ";
        const std::string tall = "=\"" + std::to_string(cell.height) + "\" ";
        std::string body = csv_layer("solid", "0,0,0,1,1,0", "offsetx" + size);
        body.append(R"(<objectgroup><object type="player" y="0" x)").append(size);
        body.append("width").append(size).append("height").append(tall).append("/></objectgroup>");
        const Level level = load_text(
            tmx(body, std::string(R"(width="3" height="2" tilewidth)").append(size).append("tileheight" + tall)));
        CHECK(sketch_of(level.tiles) == Rows{"...", ".##"});
        CHECK(level.objects.at(0).area == Box{16, 0, 16, 16});
    }
}

TEST_CASE("where terrain layers overlap, the upper one counts") {
    const Level level = load_text(tmx(csv_layer("solid", "1,1,0,0,0,0") + csv_layer("dirt", "0,1,1,0,0,0") +
                                      csv_layer(" solid ", "0,0,0,0,0,1") + a_player));
    CHECK(sketch_of(level.tiles) == Rows{"#%%", "..#"});
}

TEST_CASE("terrain needs neither its marker's image nor its tileset") {
    for (const std::string tileset :
         {R"(<tileset firstgid="1" source="gone.tsx"/>)",
          R"(<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="gone.png"/></tileset>)"}) {
        const std::string rest = csv_layer("solid", "0,0,0,1,1,1") + a_player;
        CHECK(sketch_of(load_text(tmx(tileset + rest)).tiles) == Rows{"...", "###"});
    }
}

TEST_CASE("an infinite map is moved so that its contents start at the corner") {
    const Level level = load_text(endless(R"(<chunk x="-18" y="-8" width="2" height="2">0,0,0,1</chunk>)"
                                          R"(<chunk x="-16" y="-8" width="2" height="2">0,0,1,0</chunk>)",
                                          R"(<object type="player" x="-264" y="-112"/>)"));
    CHECK(sketch_of(level.tiles) == Rows{"..", "##"});
    CHECK(level.start == Point{8, 16});
}

TEST_CASE("an infinite map grows to hold its objects") {
    const Level level =
        load_text(endless("", R"(<object type="player" x="8" y="16"/><object type="drum" x="72" y="48"/>)"));
    CHECK(level.tiles.bounds() == Box{0, 0, 80, 48});
}

TEST_CASE("the members of a class are properties with dotted names") {
    const Properties expected{{"loot.deep.on", "true"}, {"loot.worth", "2.5"}};
    CHECK(load_object(R"(<object type="drum"><properties><property name="loot" type="class"><properties>
        <property name="worth" type="float" value="2.50"/>
        <property name="deep" type="class"><properties><property name="on" type="bool" value="true"/></properties></property>
        </properties></property></properties></object>)")
              .properties == expected);
    CHECK(load_text(tmj(R"({"type":"objectgroup","objects":[{"type":"player","properties":
        [{"name":"loot","type":"class","value":{"worth":2.5,"deep":{"on":true}}}]}]})"))
              .objects.at(0)
              .properties == expected);
}

TEST_CASE("a byte order mark, CRLF and an odd path change nothing") {
    for (const char* name : {"exported/tour-embedded.tmx", "exported/tour-embedded.json"}) {
        std::string text = "\xef\xbb\xbf";
        for (const char letter : read_file(fixture(name), megabyte)) {
            text += letter == '\n' ? "\r\n" : std::string(1, letter);
        }
        const Scratch scratch;
        const Level level = load_tiled(scratch.write("my maps/été 2.TMX", text));
        CHECK(level.name == "été 2");
        CHECK(level_to_json(level) == tour());
    }
}

TEST_CASE("a locale with a decimal comma changes nothing") {
    const std::string expected = tour();
    const Scratch scratch;
    const auto charmap = scratch.write("charmap", "CHARMAP\n<U002C> \\x2c\nEND CHARMAP\n");
    const auto source = scratch.write(
        "source", "LC_NUMERIC\ndecimal_point \"<U002C>\"\nthousands_sep \"\"\ngrouping -1\nEND LC_NUMERIC\n");
    const std::string command = "localedef -c --quiet -f '" + charmap.string() + "' -i '" + source.string() + "' '" +
                                (scratch / "comma").string() + "' 2>/dev/null";
    REQUIRE(std::system(command.c_str()) != -1);
    setenv("LOCPATH", scratch.folder().c_str(), 1);
    REQUIRE(std::setlocale(LC_NUMERIC, "comma") != nullptr);
    CHECK(std::to_string(0.5) == "0,500000");
    CHECK(tour() == expected);
    CHECK(level_to_json(load_tiled(fixture("exported/tour-csv.tmj"))) == expected);
    std::setlocale(LC_NUMERIC, "C");
    unsetenv("LOCPATH");
}

} // namespace
} // namespace signalfire
