#include "core/events/lifecycle.hpp"
#include "core/events/mission.hpp"
#include "core/events/settings.hpp"
#include "tests/support/picture.hpp"
#include "tests/support/room.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/screen_text.hpp"

#include <doctest/doctest.h>

namespace signalfire {
namespace {

using enum Button;

const std::vector<std::string> shown{"hud", "mission", "player", "props", "terrain", "weapons"};

TEST_CASE("the HUD shows life, lives, weapon, keycards, score, time and the drums that are left") {
    Room room(shown, "................ .PSk.#.d...d...d ################");
    room.hold({right}).run(30).hit("player", 2).hit("drum", 12).run(120);
    const std::string text = screen_text(room.draw());
    for (const char* part : {"x3", "SPREAD", "000500", "0:02", "x2"}) {
        CHECK_MENTIONS(text, part);
    }
    CHECK(room.drawn("icon_life").size() == 3);
    CHECK(room.drawn("icon_life_empty").size() == 2);
    CHECK_FALSE(room.drawn("keycard_red").empty());
}

TEST_CASE("the arrow points to the nearest drum") {
    Room room(shown, "............ d..P.......d ############");
    const auto arrow = [&] {
        room.draw();
        const Quad::Corner corner = room.drawn("arrow").at(0).corners[0];
        return Point{static_cast<int>(corner.u), static_cast<int>(corner.v)};
    };
    const auto& frames = shared_atlas()->sprite("arrow").frames;
    CHECK(arrow() == frames[4].source.corner());
    room.hold({right}).run(45);
    CHECK(arrow() == frames[0].source.corner());
}

TEST_CASE("the screen is blank, HUD too, for the last 0.5 s before a respawn") {
    Room room(shown, "... .P. ###");
    room.hit("player", 5);
    int blank_ticks = 0;
    while (room.events<Respawn>().empty()) {
        const Canvas& canvas = room.run(1).draw();
        if (canvas.quads(Layer::hud).empty()) {
            ++blank_ticks;
            REQUIRE(canvas.quads(Layer::overlay).size() == 1);
            CHECK(canvas.quads(Layer::overlay)[0] ==
                  Quad::showing(canvas.atlas().sprite("pixel").frames[0].source, screen, {0, 0, 0}));
        }
    }
    CHECK(blank_ticks == 30);
    CHECK(room.draw().quads(Layer::overlay).empty());
}

TEST_CASE("a hint names the keys as they are bound, and a locked door says what it needs") {
    const Placement zone{.kind = "zone", .area = {-8, -32, 16, 32}, .properties = {{"hint", "{jump} jumps"}}};
    Room room(shown, "...... ...... .Pz.L. ######", {.legend = {{'z', zone}}});
    room.announce(Bound{"jump", "Q"});
    const std::string text = screen_text(room.hold({right}).run(40).draw());
    CHECK_MENTIONS(text, "[Q] jumps");
    CHECK_MENTIONS(text, "find the red keycard");
}

TEST_CASE("a long hint is broken into lines that are all on the screen") {
    Room room({"hud"}, "P");
    const std::string hint = "Begin " + std::string(60, 'W') + " " + std::string(60, 'M') + " end";
    std::string text = screen_text(room.publish(Entered{"zone", hint}).draw());
    std::ranges::replace(text, '\n', ' ');
    CHECK_MENTIONS(text, hint);
}

TEST_CASE("a hint's line breaks are spaces, and one that is too long shows where it is cut") {
    Room room({"hud"}, "P");
    CHECK_MENTIONS(screen_text(room.publish(Entered{"zone", "Jump.\nThen fire."}).draw()), "Jump. Then fire.");
    CHECK_MENTIONS(screen_text(room.publish(Entered{"zone", std::string(159, 'i') + "XY"}).draw()), "X...");
}

TEST_CASE("a hint never hides a player who stands at the foot of the screen") {
    for (int rows = 12; rows <= 22; ++rows) {
        CAPTURE(rows);
        std::string drawing;
        for (int row = 1; row < rows; ++row) {
            drawing += ". ";
        }
        Room room({"hud", "player", "terrain"}, drawing + "P #");
        const auto panel = room.publish(Entered{"zone", std::string(160, 'W')}).draw().quads(Layer::hud);
        const Box player = room.player().box;
        const Box storey{0, player.y, screen.width, player.height};
        CHECK(std::ranges::none_of(panel, [&](const Quad& quad) { return area_of(quad).overlaps(storey); }));
    }
}

TEST_CASE("a level's title is all on the screen, however long") {
    for (const std::size_t letters : {5U, 70U, 130U}) {
        Level level = level_from_drawing("P");
        const std::string title = "THE " + std::string(letters / 2, 'W') + " " + std::string(letters / 2, 'M') + " END";
        level.properties["title"] = title;
        std::string text = screen_text(Room({"hud"}, level).draw());
        std::ranges::replace(text, '\n', ' ');
        CHECK_MENTIONS(text, title);
    }
}

TEST_CASE("an add-on's keycard needs no sprite of its colour") {
    Room room({"hud"}, "P");
    room.publish(Collected{.target = {}, .item = "keycard", .color = "gold"});
    CHECK_MENTIONS(screen_text(room.draw()), "You have the gold keycard");
}

TEST_CASE("the last drum turns the count into a pointer to the boss, and says so once") {
    Room room({"bosses", "hud", "mission", "player", "props", "terrain"}, "d.P#.........X ##############",
              {.legend = {{'X', {"furnace"}}}});
    CHECK_MENTIONS(screen_text(room.draw()), "x1");
    const std::string text = screen_text(room.hit("drum", 12).draw());
    CHECK_MENTIONS(text, "BOSS");
    CHECK_MENTIONS(text, "The way is open");
    room.run(300).publish(Spawned{{1, "test"}, "wreck", Role::goal});
    CHECK(screen_text(room.draw()).find("The way is open") == std::string::npos);

    Room boss_alone({"bosses", "hud", "mission"}, "X #", {.legend = {{'X', {"furnace"}}}});
    CHECK(screen_text(boss_alone.run(2).draw()).find("The way is open") == std::string::npos);
}

TEST_CASE("F1 shows hitboxes and the count of collision checks") {
    Room room(shown, "..... .P.d. #####");
    const std::size_t plain = room.draw().quads(Layer::hud).size();
    SUBCASE("in play") {
        room.frame({{"f1", true}}).run(1);
    }
    SUBCASE("while paused") {
        room.frame({{"f1", true}});
    }
    CHECK_MENTIONS(screen_text(room.draw()), "collision checks");
    CHECK(room.draw().quads(Layer::hud).size() > plain + 8);
    CHECK(room.frame({{"f1", true}}).draw().quads(Layer::hud).size() == plain);
}

} // namespace
} // namespace signalfire
