#include "core/events/combat.hpp"
#include "core/events/lifecycle.hpp"
#include "core/events/mission.hpp"
#include "tests/support/room.hpp"

#include <doctest/doctest.h>

namespace signalfire {
namespace {

using enum Button;

const std::vector<std::string> stage{"bullets", "mission", "player", "props", "terrain", "weapons"};

TEST_CASE("a drum is solid, has 12 life and no safe time, and its blast hurts the player and other drums") {
    Room room(stage, "................ .P..d.d.......d. ################");
    CHECK(room.hold({right}).run(60).player().box.right() == room.body("drum").box.x);
    const Hit hit{room.body("drum").id, {1, "test"}, "test", "test", 4};
    room.hold({}).publish(hit, hit);
    CHECK(room.events<Damaged>().back().life == 4);
    room.publish(hit).run(5);
    CHECK(room.bodies("drum").size() == 1);
    CHECK(room.events<LifeChanged>().back().life == 4);
    CHECK(room.events<MissionComplete>().empty());
}

TEST_CASE("the last drum opens the boss door and completes the mission, with each kill scored once") {
    Room room(stage, "............ ............ .P.X..d...d. ############", {.legend = {{'X', {"boss_door"}}}});
    CHECK(room.hold({right}).run_until<Refused>().kind == "boss_door");
    room.hold({left}).hit("drum", 12).run(30);
    CHECK(room.events<Opened>().empty());
    room.hit("drum", 12).run(60);
    CHECK(room.events<Opened>().size() == 1);
    REQUIRE(room.events<MissionComplete>().size() == 1);
    CHECK(room.events<MissionComplete>()[0].score == 1000);
    CHECK(room.hit("player", 9).events<LifeChanged>().back().life == 5);
}

TEST_CASE("a level with no drum and no boss is a sandbox") {
    CHECK(Room(stage, "... .P. ###").run(120).events<MissionComplete>().empty());
}

TEST_CASE("a win that costs the last life is a win") {
    Room room(stage, "... .Pd ###", {.settings = {"player.life=1", "player.lives=1"}});
    room.hit("drum", 12).run(300);
    CHECK(room.events<Died>().size() == 2);
    CHECK(room.events<MissionComplete>().size() == 1);
    CHECK(room.events<GameOver>().empty());
}

TEST_CASE("a door opens on touch") {
    Room room(stage, "...... ...... .P.D.. ######");
    CHECK(room.hold({right}).run(90).player().box.right() == 6 * tile_size);
    CHECK(room.events<Opened>().size() == 1);
}

TEST_CASE("a weak door takes 16 shots") {
    Room room(stage, "...... ...... .P.W.. ######");
    CHECK(room.hold({right, fire}).run_until<Died>().kind == "weak_door");
    CHECK(room.events<Damaged>().size() == 16);
    CHECK(room.events<Exploded>().size() == 1);
    CHECK(room.run(60).player().box.right() == 6 * tile_size);
}

TEST_CASE("a locked door needs the keycard of its colour, and says so once a touch") {
    Room room(stage, "......... ......... k..P.u.L. #########",
              {.legend = {{'u', {.kind = "keycard", .properties = {{"color", "blue"}}}}}});
    room.hold({right}).run(120);
    REQUIRE(room.events<Refused>().size() == 1);
    CHECK(room.events<Refused>()[0].color == "red");
    room.hold({left}).run(90).hold({right}).run(120);
    CHECK(room.events<Refused>().size() == 1);
    CHECK(room.player().box.right() == 9 * tile_size);
}

TEST_CASE("health waits until it is needed, and never overfills") {
    Room room(stage, "... .Ph ###");
    CHECK(room.hold({right}).run(30).events<Collected>().empty());
    room.hit("player").run(1);
    CHECK(room.events<Collected>().size() == 1);
    CHECK(room.events<LifeChanged>().back().life == 5);
}

TEST_CASE("of a pile of health, only as much is taken as is needed") {
    Room room(stage, "... .P. ###");
    const Summoned health{"health", room.player().box.feet()};
    room.publish(health, health, health).hit("player", 3).run(5);
    CHECK(room.events<LifeChanged>().back().life == 5);
    CHECK(room.bodies("health").size() == 1);
}

TEST_CASE("a pickup that restocks comes back") {
    Room room(stage, "..... .PG.. #####",
              {.legend = {{'G', {.kind = "grenade_gun", .properties = {{"restocks", "true"}}}}}});
    room.hold({right}).run_until<Collected>();
    CHECK(room.run(100).bodies("grenade_gun").empty());
    CHECK(room.run(200).bodies("grenade_gun").size() == 1);
}

TEST_CASE("a lift carries its rider along its path and back, and comes back after a death") {
    const Placement lift{.kind = "lift", .path = {{0, 0}, {64, 0}, {100, -48}}};
    Room room(stage, "........... ........... ........... ........... ..P........ ..l........ ........... ###########",
              {.legend = {{'l', lift}}});
    const Point start = room.run(20).player().box.feet();
    Point farthest = start;
    int returns = 0;
    for (int tick = 0; tick < 400; ++tick) {
        const Point feet = room.run(1).player().box.feet();
        farthest = feet.x > farthest.x ? feet : farthest;
        returns += feet == start && farthest != start ? 1 : 0;
    }
    CHECK(farthest - start == Point{100, -48});
    CHECK(returns > 0);

    room.hit("player", 5).run_until<Respawn>();
    for (int jumps = 0; jumps < 12 && room.run(20).player().box.bottom() == 7 * tile_size; ++jumps) {
        room.hold({jump}).run(40).hold({});
    }
    CHECK(room.player().box.bottom() <= start.y);
}

TEST_CASE("a zone publishes Entered each time that the player comes in") {
    const Placement zone{.kind = "zone", .name = "gate", .area = {-8, -32, 16, 32}, .properties = {{"hint", "Go on"}}};
    Room room(stage, "....... .P.z... #######", {.legend = {{'z', zone}}});
    const auto entries = room.hold({right}).run(60).hold({left}).run(60).events<Entered>();
    REQUIRE(entries.size() == 2);
    CHECK(entries[0].zone == "gate");
    CHECK(entries[0].hint == "Go on");
}

} // namespace
} // namespace signalfire
