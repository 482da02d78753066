#include "core/level/level_json.hpp"
#include "core/level/sketch.hpp"
#include "core/level/tiled.hpp"
#include "tests/core/level/maps.hpp"

#include <doctest/doctest.h>

namespace signalfire {
namespace {

const std::string valid =
    R"({"theme":"mine","properties":{},"tiles":[".=^","#%#"],"objects":[)"
    R"({"kind":"player","name":"","x":8,"y":16,"area":[8,16,0,0],"path":[[1,2]],"properties":{}}]})";

std::string refusal_with(std::string_view part, std::string_view replacement) {
    std::string json = valid;
    json.replace(json.find(part), part.size(), replacement);
    return refusal([&] { level_from_json("odd", json); });
}

TEST_CASE("a level survives the trip through JSON") {
    const Level level = load_tiled(fixture("tour.tmx"));
    const Level copy = level_from_json("copy", level_to_json(level));
    CHECK(copy.name == "copy");
    CHECK(copy.theme == level.theme);
    CHECK(copy.properties == level.properties);
    CHECK(copy.start == level.start);
    CHECK(copy.objects == level.objects);
    CHECK(sketch_of(copy.tiles) == sketch_of(level.tiles));
    CHECK(level_to_json(level_from_json("valid", valid)) == valid);
}

TEST_CASE("a trace's map keeps to the same rules as a file") {
    CHECK_MENTIONS(refusal_with("#%#", "#%"), "the map of level 'odd': row 1 of the tiles must be 3 letters");
    CHECK_MENTIONS(refusal_with("#%#", "#?#"), "row 1");
    CHECK_MENTIONS(refusal_with(R"(".=^","#%#")", ""), "limit");
    CHECK_MENTIONS(refusal_with(".=^", std::string(4097, '.')), "limit");
    CHECK_MENTIONS(refusal_with("player", "drum"), "no player");
    CHECK_MENTIONS(refusal_with(R"("x":8)", R"("x":4294967304)"), "beyond the limit");
    CHECK_MENTIONS(refusal_with("[1,2]", "[1,-100001]"), "beyond the limit");
    CHECK_MENTIONS(refusal_with("16,0,0", "16,-1,0"), "negative size");
    CHECK_MENTIONS(refusal_with(R"("name":"")", R"("name":")" + std::string(5'000'000, 'a') + '"'), "bytes of names");
    CHECK(refusal_with("[1,2]", "[1.0,2e0]") == "accepted");
    CHECK_MENTIONS(refusal_with("[1,2]", "[1.5,2]"), "'path' must be in whole pixels, not 1.5");
    CHECK_MENTIONS(refusal_with(R"("name":"")", R"("name":null)"), "'name' is missing, or is not of the form");
    for (const char* part : {R"("theme":"mine",)", ",0,0", ",2", "]}"}) {
        CHECK_MENTIONS(refusal_with(part, ""), "the map of level 'odd'");
    }
}

} // namespace
} // namespace signalfire
