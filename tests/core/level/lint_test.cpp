#include "core/level/lint.hpp"
#include "core/level/sketch.hpp"
#include "core/text/files.hpp"
#include "tests/core/level/maps.hpp"
#include "tests/support/program.hpp"

#include <doctest/doctest.h>

namespace signalfire {
namespace {

std::string warnings_for(const Level& level) {
    const std::vector<std::string> kinds{"borer",   "boss_door", "camera_lock", "door", "drum",
                                         "keycard", "lift",      "locked_door", "zone"};
    std::string text;
    for (const std::string& warning : level_warnings(level, kinds)) {
        text += warning + '\n';
    }
    return text;
}

Level room_with(std::vector<Placement> objects) {
    const std::vector<std::string_view> rows{"....", ".%^.", "###."};
    return {.name = "room", .tiles = tiles_from_sketch(rows, "room"), .objects = std::move(objects)};
}

std::string warnings_for(std::vector<Placement> objects) {
    return warnings_for(room_with(std::move(objects)));
}

Placement colored(std::string kind, std::string color) {
    return {.kind = std::move(kind), .feet = {8, 32}, .properties = {{"color", std::move(color)}}};
}

TEST_CASE("a sound level has no warnings") {
    CHECK(warnings_for({{.kind = "player", .feet = {8, 32}},
                        {.kind = "drum", .feet = {8, 32}},
                        {.kind = "boss_door", .feet = {8, 32}},
                        {.kind = "borer", .feet = {24, 16}},
                        {.kind = "camera_lock", .feet = {32, 48}, .area = {0, 0, 64, 48}},
                        {.kind = "zone", .name = "all", .feet = {32, 48}, .area = {0, 0, 64, 48}},
                        colored("keycard", "blue"),
                        colored("locked_door", "blue")})
              .empty());
}

TEST_CASE("an unknown kind is reported with its place and the nearest known one") {
    CHECK(warnings_for({{.kind = "durm", .name = "fuel", .feet = {8, 32}}}) ==
          "durm 'fuel' at tile 0, 1 (pixel 8, 32): unknown kind 'durm'; did you mean 'drum'?\n");
}

TEST_CASE("things in walls and off the map are reported") {
    CHECK_MENTIONS(warnings_for({{.kind = "drum", .feet = {8, 48}}}), "tile 0, 2 (pixel 8, 48): is inside a wall");
    CHECK_MENTIONS(warnings_for({{.kind = "drum", .feet = {24, 32}}}), "is inside a wall");
    CHECK_MENTIONS(warnings_for({{.kind = "drum", .feet = {-1, 32}}}), "is outside the map");
    CHECK_MENTIONS(warnings_for({{.kind = "zone", .area = {64, 0, 9, 9}}}), "is outside the map");
}

TEST_CASE("a locked door needs a keycard of its color") {
    CHECK_MENTIONS(warnings_for({colored("keycard", "red"), colored("locked_door", "green")}), "needs a green keycard");
    CHECK_MENTIONS(warnings_for({colored("keycard", "bleu")}), "unknown color 'bleu'; did you mean 'blue'?");
}

TEST_CASE("what a crater would leave hanging is reported") {
    for (const char* kind : {"drum", "door", "boss_door"}) {
        CHECK_MENTIONS(warnings_for({{.kind = kind, .feet = {24, 16}}}), "stands on dirt");
    }
}

TEST_CASE("a boss door needs a boss") {
    CHECK_MENTIONS(warnings_for({{.kind = "boss_door", .feet = {8, 32}}}), "leads to a boss, and the map has none");
}

TEST_CASE("properties that would be ignored are reported") {
    CHECK_MENTIONS(warnings_for({{.kind = "keycard", .properties = {{"colour", "blue"}}}}), "did you mean 'color'?");
    CHECK_MENTIONS(warnings_for({{.kind = "keycard", .properties = {{"restocks", "yes"}}}}),
                   "true or false, not 'yes'");
}

TEST_CASE("a bad start is reported") {
    CHECK_MENTIONS(warnings_for({{.kind = "player", .feet = {40, 16}}}), "starts on spikes");
    CHECK_MENTIONS(warnings_for({{.kind = "player", .feet = {56, 16}}}), "has no ground below");
    const Placement player{.kind = "player", .feet = {8, 32}};
    CHECK_MENTIONS(warnings_for({player, player}), "is not the first player");
}

TEST_CASE("shapes that do nothing are reported") {
    CHECK_MENTIONS(warnings_for({{.kind = "zone", .feet = {8, 32}}}), "has no name");
    CHECK_MENTIONS(warnings_for({{.kind = "zone", .feet = {8, 32}}}), "has no size");
    CHECK_MENTIONS(warnings_for({{.kind = "lift", .feet = {8, 32}}}), "has no path");
    CHECK_MENTIONS(warnings_for({{.kind = "camera_lock", .feet = {8, 32}}}), "has no size");
}

TEST_CASE("a wrong theme and a misnamed terrain layer are reported") {
    Level level = room_with({});
    level.theme = "mines";
    CHECK(warnings_for(level) == "unknown theme 'mines'; did you mean 'mine'?\n");

    const std::string sheet = R"(<tileset firstgid="1" source="sheet.tsx"/>)";
    const std::string warnings = warnings_for(load_text(tmx(sheet + csv_layer("Platforms", "1,1,1,1,1,1") + a_player)));
    CHECK_MENTIONS(warnings, "there is no terrain");
    CHECK_MENTIONS(warnings, "the layer 'Platforms' is only decoration");
}

TEST_CASE("the next level must be a built-in one") {
    Level level = room_with({});
    level.properties["next"] = "mine";
    CHECK(warnings_for(level).empty());
    level.properties["next"] = "refinary";
    CHECK(warnings_for(level) == "unknown next level 'refinary'; did you mean 'refinery'?\n");
}

TEST_CASE("the template passes the check, and the game knows every kind in the object palette") {
    const auto levels = game_folder() / "resources/levels";
    CHECK_MENTIONS(run({"signalfire", "check", levels / "workshop/template.tmx"}).out, "6 objects, 0 warnings");

    const std::size_t icons = files_in(levels / "tilesets/objects", ".png").size();
    std::string objects;
    for (std::size_t gid = 1; gid <= icons; ++gid) {
        objects += R"(<object y="16" gid=")" + std::to_string(gid) + R"("/>)";
    }
    const Scratch scratch;
    const std::string palette =
        R"(<tileset firstgid="1" source=")" + (levels / "tilesets/objects.tsx").string() + R"("/>)";
    const Finished check = run(
        {"signalfire", "check", scratch.write("all.tmx", tmx(palette + "<objectgroup>" + objects + "</objectgroup>"))});
    CHECK_MENTIONS(check.out, std::to_string(icons) + " objects");
    CHECK_MESSAGE(check.err.find("unknown") == std::string::npos, check.err);
}

} // namespace
} // namespace signalfire
