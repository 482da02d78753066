#include "core/events/combat.hpp"
#include "core/events/mission.hpp"
#include "tests/support/room.hpp"

#include <doctest/doctest.h>

namespace signalfire {
namespace {

using enum Button;

const std::vector<std::string> armed{"bullets", "enemies", "player", "props", "terrain", "weapons"};
const std::map<char, Placement> guns{
    {'E', {"beam_gun"}}, {'G', {"grenade_gun"}}, {'t', {.kind = "green_soldier", .properties = {{"guard", "true"}}}}};

Fired shot(Point at, Vec2 velocity, Team team = Team::player) {
    return {{1, "test"}, "test", "test", team, at, velocity, 1, {600}, "shot_rifle"};
}

TEST_CASE("holding fire shoots the rifle every 8 ticks, at 480 px/s, for 0.75 s") {
    Room room(armed, ".......................... .P........................ ##########################");
    const auto shots = room.hold({fire}).run(17).events<Fired>();
    REQUIRE(shots.size() == 3);
    CHECK(shots[2].tick - shots[0].tick == 16);
    CHECK(shots[0].velocity == Vec2{8, 0});
    CHECK(shots[0].amount == 1);
    CHECK(shots[0].life_ticks == Ticks{45});
    room.hold({}).run(42).draw();
    CHECK(room.drawn("shot_rifle").size() == 1);
    room.run(2).draw();
    CHECK(room.drawn("shot_rifle").empty());
}

TEST_CASE("the spread gun fires three shots of damage 2, 10 degrees apart") {
    Room room(armed, "...... .PS... ######");
    room.hold({right}).run_until<Collected>();
    const auto shots = room.hold({fire}).run(1).events<Fired>();
    REQUIRE(shots.size() == 3);
    for (std::size_t i = 0; i < 3; ++i) {
        CHECK(shots[i].amount == 2);
        CHECK(shots[i].velocity == direction({10 * static_cast<int>(i) - 10}) * shots[1].velocity.x);
    }
}

TEST_CASE("the beam hits each body in its way once, and the rifle only the first") {
    constexpr auto queue = ".............. .PE.....t.t.t. ##############";
    Room room(armed, queue, {.legend = guns});
    CHECK(room.hold({fire}).hold({}).run(20).events<Hit>().size() == 1);
    room.send(ShieldSet{}).hold({right}).run_until<Collected>();
    room.hold({fire}).hold({}).run(14);
    CHECK(std::ranges::count(room.events<Hit>(), Name("beam"), &Hit::weapon) == 3);
}

TEST_CASE("a grenade digs through dirt, not rock, and does not hurt its thrower") {
    Room room(armed, "..... .PG.. %%%%% %%%%% #####", {.legend = guns});
    room.hold({right}).run_until<Collected>();
    room.hold({lock}).run(10).hold({lock, down, fire}).run(120);
    CHECK(room.player().box.bottom() == 4 * tile_size);
    CHECK_FALSE(room.events<Dug>().empty());
    CHECK(room.events<Damaged>().empty());
    CHECK_FALSE(
        room.tiles().any_in({0, 4 * tile_size, 5 * tile_size, 1}, [](Tile tile) { return tile != Tile::solid; }));
}

TEST_CASE("no shot passes through one tile, at any speed, angle or offset") {
    Room room({"bullets", "terrain"},
              "......... ......... ......... ......... ....#.... ......... ......... ......... .........");
    const Box wall = Cell{4, 4}.box();
    std::size_t fired = 0;
    for (const int speed : {3, 8, 17, 40, 100}) {
        for (int degrees = 0; degrees < 360; degrees += 13) {
            for (const Point aim : {Point{0, 0}, Point{-6, -6}, Point{6, -6}, Point{-6, 6}, Point{6, 6}}) {
                const Vec2 way = direction({degrees});
                room.publish(shot(wall.centre() + aim - (way * 50).round(), way * speed));
                ++fired;
            }
        }
    }
    const auto impacts = room.run(30).events<Impacted>();
    CHECK(impacts.size() == fired);
    CHECK(std::ranges::all_of(impacts, [&](const Impacted& impact) { return wall.grown(1).contains(impact.at); }));
}

TEST_CASE("a bullet that leaves the map ends with no impact") {
    Room room({"bullets", "terrain"}, "... ... ...");
    room.publish(shot({24, 24}, {8, 0}), shot({24, 24}, {-8, 0}), shot({24, 24}, {0, 8}), shot({24, 24}, {0, -8}))
        .run(5)
        .draw();
    CHECK(room.drawn("shot_rifle").empty());
    CHECK(room.events<Impacted>().empty());
}

TEST_CASE("enemy shots pass through enemies, and a Hit's cause is its Fired") {
    Room room(armed, "........ .P..t... ########", {.legend = guns});
    const auto hit = room.publish(shot({120, 20}, {-8, 0}, Team::enemy)).run_until<Hit>();
    CHECK(hit.target == room.player().id);
    CHECK(hit.cause == room.events<Fired>().at(0).seq);
}

TEST_CASE("a blast hits a tick after its cause, pushes, and is stopped by walls") {
    Room room(armed, "...#.... ..P#t... ########", {.legend = guns});
    const int from = room.player().box.x;
    room.publish(Blasted{{1, "test"}, "test", "bomb", Team::none, {46, 20}, 60});
    const auto hit = room.run_until<Hit>();
    CHECK(hit.tick == room.events<Blasted>().at(0).tick + 1);
    CHECK(room.events<Hit>().size() == 1);
    CHECK(room.run(10).player().box.x < from - 8);
}

} // namespace
} // namespace signalfire
