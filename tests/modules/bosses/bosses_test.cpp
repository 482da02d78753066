#include "tests/modules/bosses/duel.hpp"

#include <doctest/doctest.h>

namespace signalfire {
namespace {

constexpr int second = ticks_per_second;

TEST_CASE("a boss is no goal until the last drum has gone, and sleeps until the player comes in") {
    for (const Name boss : boss_kinds) {
        Level level = arena_of(boss, {-6, 0});
        level.objects.push_back({.kind = "drum", .feet = level.start - Point{56, 0}});
        Room room({"bosses", "mission", "player", "props", "terrain"}, level);
        CHECK(room.run(second).bodies(boss).empty());

        room.hit("drum", 99).run(5 * second);
        CHECK(room.body(boss).role == Role::goal);
        CHECK(room.events<MissionComplete>().empty());
        CHECK(room.events<BossChanged>().empty());

        const auto woken = room.hold({Button::right}).run_until<BossChanged>();
        CHECK(woken.life == woken.full_life);
        CHECK(woken.phase == 1);
        CHECK(room.events<Sighted>().size() == 1);
    }
}

TEST_CASE("a boss takes no harm from outside its arena, and begins no attack on a player there") {
    for (const Name boss : boss_kinds) {
        Duel duel(boss);
        duel.hold({Button::left}).run(second).hit(boss).run(10 * second);
        CHECK(duel.events<Damaged>().empty());
        CHECK(duel.events<Telegraphed>().empty());

        duel.hold({Button::right}).run_until<Telegraphed>();
        CHECK(duel.hit(boss).events<Damaged>().size() == 1);
    }
}

TEST_CASE("a boss is safe for 4 ticks after a hit, and wears its outline over its sprite meanwhile") {
    for (const auto& [boss, cover] : {std::pair<Name, std::string>{"siege_walker", "walker_visor"},
                                      {"furnace", "furnace_grate"},
                                      {"borer", "borer_cowl"}}) {
        Room room({"bosses", "camera", "mission", "player", "terrain"}, arena_of(boss, {20, 0}));
        room.run(2).hit(boss).draw();
        CHECK(room.drawn(cover).size() == 1);
        CHECK(room.drawn(cover, true).size() == 1);
        room.hit(boss).hit(boss).hit(boss);
        CHECK(room.events<Damaged>().size() == 1);
        room.hit(boss).run(4).draw();
        CHECK(room.events<Damaged>().size() == 2);
        CHECK(room.drawn(cover, true).empty());
    }
}

TEST_CASE("each third of a boss's life is a phase, which drops health") {
    Duel duel("furnace", {}, {.settings = {"bosses.furnace.life=9"}});
    for (const int phase : {1, 1, 2, 2, 2, 3, 3, 3, 3}) {
        CHECK(duel.hit("furnace").run(4).events<BossChanged>().back().phase == phase);
    }
    CHECK(duel.events<BossChanged>().back().life == 0);
    CHECK(duel.events<Summoned>().size() == 2);
}

TEST_CASE("armour takes no damage, and a weapon that is shot off attacks no more") {
    Duel duel("siege_walker");
    CHECK(duel.body("armour").role == Role::none);
    CHECK(duel.hit("armour", 99).events<Damaged>().empty());

    duel.send(ShieldSet{true}).hit("walker_cannon", 99).run(30 * second);
    REQUIRE(duel.about<Died>(Role::foe).size() == 1);
    CHECK(duel.bodies("walker_cannon").empty());
    const auto shots = duel.events<Fired>();
    CHECK(std::ranges::count(shots, Name("cannon"), &Fired::weapon) == 0);
    CHECK(std::ranges::count(shots, Name("mortar"), &Fired::weapon) > 0);
}

TEST_CASE("every hit on the player goes back to a tell, and that to the sighting") {
    for (const Name boss : boss_kinds) {
        Duel duel(boss, {10, 0});
        duel.send(ShieldSet{true});
        duel.wear_down_to(3);
        const EntityId player = duel.run(40 * second).player().id;
        auto hits = duel.events<Hit>();
        std::erase_if(hits, [&](const Hit& hit) { return hit.target != player; });
        CHECK(hits.size() > 5);
        for (const auto& hit : hits) {
            const Letter* cause = &duel.numbered(hit.cause);
            while (cause->as<Fired>() != nullptr || cause->as<Blasted>() != nullptr) {
                cause = &duel.numbered(cause->cause);
            }
            REQUIRE(cause->as<Telegraphed>() != nullptr);
            CHECK(cause->cause == duel.events<Sighted>().front().seq);
            CHECK(hit.source_kind == boss);
        }
    }
}

TEST_CASE("the mission ends after the boss's explosions, in which the player is safe") {
    for (const Name boss : boss_kinds) {
        Duel duel(boss);
        const int killed = duel.hit(boss, 9999).now();
        CHECK(duel.events<Protected>().size() == 1);
        const auto complete = duel.run_until<MissionComplete>();
        CHECK(complete.tick - killed == 149);
        CHECK(complete.score == duel.events<Died>().front().value);
        CHECK(duel.events<Died>().size() == 1);
        CHECK(duel.events<Exploded>().size() > 10);
        CHECK(duel.run(1).bodies().size() == 1);
    }
}

TEST_CASE("a last shot that lands after the last life is lost still wins") {
    Duel duel("furnace", {}, {.settings = {"player.lives=1"}});
    duel.hit("player", 99).hit("furnace", 9999).run(5 * second);
    CHECK(duel.events<MissionComplete>().size() == 1);
}

TEST_CASE("a boss can be finished after a death in any phase and at any point of its pattern") {
    for (const Name boss : boss_kinds) {
        for (const int phase : {1, 2, 3}) {
            for (int wait = 0; wait < 24; wait += 3) {
                // The shorter waits leave the checkpoint outside the arena.
                Duel duel(boss, {-3, 0}, {.settings = {"bosses.fight.damage=0"}});
                duel.hold({Button::right}).run(second).hold({});
                duel.wear_down_to(phase);
                const auto before = duel.run(wait * second).events<BossChanged>().back();
                duel.hit("player", 99).run_until<Respawn>();
                duel.hold({Button::right}).run(second).hold({}).run_until<Telegraphed>(20 * second);
                CHECK(duel.hit(boss).events<BossChanged>().back().life == before.life - 1);
                duel.run(4).hit(boss, 9999).run_until<MissionComplete>(3 * second);
            }
        }
        Duel duel(boss, {}, {.settings = {"player.lives=2"}});
        duel.wear_down_to(3);
        duel.hit("player", 99).run_until<Respawn>();
        CHECK(duel.win() < 60 * second);
    }
}

TEST_CASE("a boss in a cramped, floorless or walled-up place does no harm to the game") {
    for (const Name boss : boss_kinds) {
        for (const char* drawing :
             {"PX ##", "X P #", "..X.. ..... P.... ###..", "##### P.#X# #####", "XXP ###",
              ".X.......................................P %%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%"}) {
            Room room({"bosses", "bullets", "mission", "player", "terrain"}, drawing,
                      {.legend = {{'X', {boss.string()}}}});
            room.send(ShieldSet{true}).run(2);
            for (int round = 0; round < 12 && !room.bodies(boss).empty(); ++round) {
                room.hit(boss, 15).run(5 * second).draw();
                for (const Body& body : room.bodies()) {
                    CHECK((body.role == Role::player || body.box.overlaps(room.tiles().bounds())));
                }
            }
        }
    }
}

} // namespace
} // namespace signalfire
