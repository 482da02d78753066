#include "core/events/combat.hpp"
#include "core/events/lifecycle.hpp"
#include "core/events/mission.hpp"
#include "tests/support/room.hpp"

#include <doctest/doctest.h>

namespace signalfire {
namespace {

using enum Button;

constexpr auto hall = R"(
    ..........
    ..........
    .P........
    ##########)";

TEST_CASE("the player has 5 life and 3 lives") {
    Room room({"player", "terrain"}, hall);
    const auto start = room.events<LifeChanged>().at(0);
    CHECK(start.life == 5);
    CHECK(start.lives == 3);
}

TEST_CASE("spikes hit for 1 while touched, and the player is safe for 1.5 s after each") {
    Room room({"player", "terrain"}, ". P ^ #");
    room.run_until<Died>();
    const auto wounds = room.events<Damaged>();
    REQUIRE(wounds.size() == 5);
    for (std::size_t i = 1; i < wounds.size(); ++i) {
        CHECK(wounds[i].tick - wounds[i - 1].tick == 90);
        CHECK(wounds[i].life == 4 - static_cast<int>(i));
        CHECK(wounds[i].source_kind == "spikes");
    }
}

TEST_CASE("life never falls below 0, and hits that land together give one Died") {
    Room room({"player", "terrain"}, hall, {.settings = {"player.safe_time=0"}});
    const Hit hit{room.player().id, {1, "test"}, "test", "test", 99};
    room.publish(hit, hit, hit).publish(hit);
    REQUIRE(room.events<Damaged>().size() == 1);
    CHECK(room.events<Damaged>()[0].life == 0);
    REQUIRE(room.events<Died>().size() == 1);
    CHECK(room.events<Died>()[0].cause == room.events<Damaged>()[0].seq);
}

TEST_CASE("the shield stops every hit, and turns a fall into a return to the checkpoint") {
    Room room({"player", "terrain"}, "... .P. ##.");
    const Box start = room.player().box;
    room.send(ShieldSet{}).hit("player", 99);
    room.hold({right}).run_until<Rescued>();
    CHECK(std::abs(room.player().box.x - start.x) <= 1);
    CHECK(room.events<Damaged>().empty());
    CHECK(room.events<Died>().empty());
    CHECK(room.send(ShieldSet{false}).hit("player").events<Damaged>().size() == 1);
}

TEST_CASE("the shield holds in the very tick of a respawn") {
    Room room({"player", "terrain"}, hall, {.settings = {"player.death.immune_time=0"}});
    const Hit hit{room.player().id, {1, "test"}, "test", "test", 5};
    room.publish(hit).send(ShieldSet{});
    while (room.events<Respawn>().empty()) {
        room.publish(hit);
    }
    CHECK(room.events<Damaged>().size() == 1);
}

TEST_CASE("falling out is Died with no Damaged, even when immune") {
    Room room({"player", "terrain"}, "... .P. ##.");
    room.publish(Protected{room.player().id, {600}});
    CHECK(room.hold({right}).run_until<Died>().source_kind == "fall");
    CHECK(room.events<Damaged>().empty());
}

TEST_CASE("3 s after a death, the last 0.5 s blank, the player is back with full life and the rifle, immune for 3 s") {
    Room room({"player", "terrain", "weapons", "props"}, ".......... .......... .P.S.k..L. ##########");
    const Box start = room.player().box;
    room.hold({right}).run(36).hold({});
    REQUIRE(room.events<Equipped>().back().weapon == "spread");
    const int died = room.hit("player", 5).events<Died>().at(0).tick;

    room.hold({right, fire, jump}).run(100).hold({});
    CHECK(room.bodies("player").empty());
    CHECK(room.events<Fired>().empty());
    CHECK(room.run_until<BlackedOut>().tick == died + 150);
    CHECK(room.run_until<Respawn>().tick == died + 180);
    CHECK(room.player().box == start);
    CHECK(room.events<LifeChanged>().back().life == 5);
    CHECK(room.events<LifeChanged>().back().lives == 2);
    CHECK(room.events<Equipped>().back().weapon == "rifle");

    while (room.events<Damaged>().size() == 1) {
        room.hit("player");
    }
    CHECK(room.events<Damaged>().back().tick == died + 180 + 180);
    CHECK(room.hold({right}).run_until<Opened>().kind == "locked_door");
}

TEST_CASE("the checkpoint is the start, then the player's place every 10 s") {
    Room room({"player", "terrain"}, hall);
    room.hold({right}).run(1300);
    const auto checkpoints = room.events<Checkpoint>();
    REQUIRE(checkpoints.size() == 3);
    CHECK(checkpoints[0].tick == 0);
    CHECK(checkpoints[1].tick == 600);
    CHECK(checkpoints[2].tick == 1200);
    CHECK(room.hit("player", 5).run_until<Respawn>().at == checkpoints[2].at);
}

TEST_CASE("a checkpoint waits for the first moment on safe ground") {
    SUBCASE("not in the air") {
        Room room({"player", "terrain"}, hall);
        room.run(590).hold({jump});
        const int landed = room.run_until<Landed>().tick;
        CHECK(landed > 600);
        CHECK(room.events<Checkpoint>().at(1).tick == landed);
    }
    SUBCASE("not on a drum, a lift or dirt, nor touching spikes") {
        for (const char* drawing : {"P . . d #", "P . . l . #", "P . % #", "P . ^ #"}) {
            Room room({"player", "terrain", "props"}, drawing, {.legend = {{'l', {"lift"}}}});
            CHECK_MESSAGE(room.send(ShieldSet{}).run(700).events<Checkpoint>().size() == 1, drawing);
        }
    }
}

TEST_CASE("the third death gives GameOver within 2 s, in place of Respawn") {
    Room room({"player", "terrain"}, "... .P. ...");
    const int over = room.run_until<GameOver>().tick;
    room.run(400);
    REQUIRE(room.events<Died>().size() == 3);
    CHECK(over - room.events<Died>().back().tick <= 120);
    CHECK(room.events<Respawn>().size() == 2);
    CHECK(room.events<GameOver>().size() == 1);
}

TEST_CASE("lives and score cross a Reset only in the Reset") {
    Room room({"player", "terrain", "mission"}, "... .P. ...");
    CHECK(room.send(Reset{.lives = 1, .score = 700}).run_until<GameOver>().score == 700);
    CHECK(room.events<Respawn>().empty());
    CHECK(room.send(Reset{}).run_until<GameOver>().score == 0);
    CHECK(room.events<Respawn>().size() == 2);
}

TEST_CASE("in its safe time the player alternates between outline and sprite") {
    Room room({"player", "terrain"}, hall);
    room.hit("player");
    int outlined = 0;
    for (int tick = 0; tick < 120; ++tick) {
        room.draw();
        const std::size_t outlines = room.drawn("player_idle_level", true).size();
        CHECK(outlines + room.drawn("player_idle_level").size() == 1);
        CHECK((tick < 90 || outlines == 0));
        outlined += static_cast<int>(outlines);
        room.run(1);
    }
    CHECK(outlined > 40);
    CHECK(outlined < 50);
}

} // namespace
} // namespace signalfire
