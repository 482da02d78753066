#include "core/app/setup.hpp"
#include "core/events/combat.hpp"
#include "core/events/lifecycle.hpp"
#include "core/events/mission.hpp"
#include "modules/endless/events.hpp"
#include "tests/support/room.hpp"

#include <doctest/doctest.h>

namespace signalfire {
namespace {

constexpr int second = ticks_per_second;

Room arena(const RoomOptions& options = {}) {
    return {{"bullets", "endless", "enemies", "mission", "player", "props", "terrain", "weapons"},
            load_level("arena"),
            options};
}

/// Kills each enemy as it comes, until the wave is cleared.
void clear_wave(Room& room) {
    const std::size_t before = room.events<WaveCleared>().size();
    for (int round = 0; round < 400 && room.events<WaveCleared>().size() == before; ++round) {
        const auto foe = std::ranges::find(room.run(20).bodies(), Role::foe, &Body::role);
        if (foe != room.bodies().end()) {
            room.hit(foe->kind, 99);
        }
    }
    REQUIRE(room.events<WaveCleared>().size() == before + 1);
}

int dirt_in(const TileGrid& tiles) {
    int cells = 0;
    for_each_cell(tiles.bounds(), [&](Cell cell) { cells += tiles.at(cell) == Tile::dirt ? 1 : 0; });
    return cells;
}

TEST_CASE("a map with no spawn points has no waves, and shows none") {
    Room room({"endless", "terrain"}, "P. ##");
    const Room bare({"terrain"}, "P. ##");
    CHECK(room.run(30 * second).log().size() == bare.log().size());
    CHECK(room.draw().quads(Layer::hud).empty());
}

TEST_CASE("each wave is larger than the last, and pays a bonus and supplies when it is cleared") {
    Room room = arena();
    room.send(ShieldSet{true});
    for (int wave = 1; wave <= 5; ++wave) {
        clear_wave(room);
        CHECK(room.events<WaveStarted>().back().wave == wave);
        CHECK(room.events<WaveStarted>().back().enemies == 2 + 2 * wave);
        CHECK(room.events<Scored>().back().points == 200 * wave);
    }
    const auto summoned = room.events<Summoned>();
    const auto count = [&](Name kind) { return std::ranges::count(summoned, kind, &Summoned::kind); };
    CHECK(summoned.size() == (4 + 6 + 8 + 10 + 12) + 5 + 2);
    CHECK(count("health") == 5);
    CHECK(count("spread_gun") == 1);
    CHECK(count("beam_gun") == 1);
    for (const Name kind : std::array<Name, 5>{"grey_drone", "blue_soldier", "splitter", "red_drone", "bomber"}) {
        CHECK(count(kind) > 0);
    }
    CHECK(summoned.front().cause == room.events<WaveStarted>().front().seq);
    CHECK_FALSE(room.draw().quads(Layer::hud).empty());
}

TEST_CASE("an enemy's place is lit before it comes: on the ground for a soldier, and away from the player") {
    Room room({"endless", "player", "terrain"}, R"(
        ..........*.........
        ....................
        P.*...............*.
        ####################)",
              {.legend = {{'*', {"spawn_point"}}}});
    room.run_until<WaveStarted>();
    CHECK(room.run(50).events<Summoned>().empty());
    room.draw();
    CHECK(room.drawn("glow").size() == 1);
    const auto first = room.run(10 * second).events<Summoned>();
    REQUIRE(first.size() >= 4);
    for (std::size_t enemy = 0; enemy < 4; ++enemy) {
        CHECK(first[enemy].kind == "green_soldier");
        CHECK(first[enemy].feet == Cell{18, 2}.box().feet());
    }
}

TEST_CASE("waves do not wait for a player who hides, but never crowd the arena past its limit") {
    Room room = arena({.settings = {"endless.debut.splitter=999"}});
    room.send(ShieldSet{true});
    for (int seconds = 0; seconds < 180; ++seconds) {
        CHECK(std::ranges::count(room.run(second).bodies(), Role::foe, &Body::role) <= 12);
    }
    CHECK(room.events<WaveStarted>().size() >= 3);
    CHECK(room.events<WaveCleared>().empty());
}

TEST_CASE("bombs eat the arena's floor away") {
    Room room = arena({.settings = {"endless.debut.bomber=1"}});
    const int before = dirt_in(room.tiles());
    room.send(ShieldSet{true}).hold({Button::left}).run(second).hold({}).run(60 * second);
    CHECK(room.events<Dug>().size() > 3);
    CHECK(dirt_in(room.tiles()) < before - 15);
}

TEST_CASE("the run ends in GameOver and never in MissionComplete, and no wave follows") {
    Room room = arena();
    room.run_until<GameOver>(600 * second);
    const std::size_t waves = room.events<WaveStarted>().size();
    CHECK(room.run(60 * second).events<WaveStarted>().size() == waves);
    CHECK(room.events<MissionComplete>().empty());

    CHECK(room.send(Reset{}).run_until<WaveStarted>().wave == 1);
}

} // namespace
} // namespace signalfire
