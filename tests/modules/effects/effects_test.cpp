#include "core/events/combat.hpp"
#include "modules/effects/debris.hpp"
#include "tests/support/room.hpp"

#include <doctest/doctest.h>

#include <set>

namespace signalfire {
namespace {

constexpr auto vault = "########## #........# #........# #........# #........# ##########";
const Exploded explosion{"test", {80, 48}, 12, 26};

/// The soft lights of one size that are on the screen.
std::vector<Quad> puffs(Room& room, float size) {
    const float share = static_cast<float>(room.draw().atlas().sprite("glow").frames[0].source.width) / 32;
    std::vector<Quad> found = room.drawn("glow");
    std::erase_if(found, [&](const Quad& quad) {
        return quad.corners[1].x - quad.corners[0].x != doctest::Approx(size * share);
    });
    return found;
}

/// For how many ticks puffs of a size show, starting with this one.
int ticks_shown(Room& room, float size) {
    int ticks = 0;
    for (; !puffs(room, size).empty(); ++ticks) {
        room.run(1);
    }
    return ticks;
}

effects::DebrisTuning debris_tuning() {
    const Config config = Room({"effects"}, ".").game().simulation().config();
    TuningReader reader(config, "effects");
    return read_member<effects::DebrisTuning>(reader, "debris");
}

TEST_CASE("an explosion is 32 additive puffs over the dead thing's box, which fade from 75 for 75 ticks") {
    Room room({"effects", "terrain"}, vault);
    const auto fire = puffs(room.publish(explosion), 32);
    REQUIRE(fire.size() == 32);
    for (const Quad& puff : fire) {
        const Point centre{static_cast<int>(puff.corners[0].x + puff.corners[2].x) / 2,
                           static_cast<int>(puff.corners[0].y + puff.corners[2].y) / 2};
        CHECK(Box::around(explosion.at, {12, 26}).grown(1).contains(centre));
        CHECK(puff.additive);
        CHECK(puff.tint.alpha == 75);
    }
    CHECK(puffs(room.run(10), 32).at(0).tint.alpha == 65);
    CHECK(10 + ticks_shown(room, 32) == 75);
}

TEST_CASE("an impact is 8 puffs in its side's colour, for 30 ticks") {
    for (const auto& [team, color] :
         {std::pair{Team::player, Color{128, 128, 255}}, {Team::enemy, Color{255, 128, 128}}}) {
        Room room({"effects"}, vault);
        const auto sparks = puffs(room.publish(Impacted{"rifle", team, {80, 48}}), 3);
        REQUIRE(sparks.size() == 8);
        CHECK(sparks[0].tint == color);
        CHECK(ticks_shown(room, 3) == 30);
    }
}

TEST_CASE("an explosion throws 8 pieces of 4 shapes, which last from 2 to 12 s") {
    std::set<float> shapes;
    int shortest = 1000;
    int longest = 0;
    for (std::uint32_t seed = 1; seed <= 12; ++seed) {
        Room room({"effects", "terrain"}, vault, {.settings = {"effects.smoke.puff.count=0"}, .seed = seed});
        room.publish(explosion).draw();
        REQUIRE(room.drawn("debris").size() == 8);
        for (const Quad& piece : room.drawn("debris")) {
            shapes.insert(piece.corners[0].u);
        }
        for (int age = 1; !room.drawn("debris").empty(); age += 10) {
            shortest = room.drawn("debris").size() < 8 ? std::min(shortest, age) : shortest;
            longest = std::max(longest, age);
            room.run(10).draw();
        }
    }
    CHECK(shapes.size() == 4);
    CHECK(shortest >= 120);
    CHECK(shortest < 150);
    CHECK(longest > 690);
    CHECK(longest <= 720);
}

TEST_CASE("a piece puffs smoke every 1 to 5 ticks until its last second, and smoke lasts 64 ticks") {
    Room room({"effects", "terrain"}, vault,
              {.settings = {"effects.debris.count=1", "effects.debris.shortest_life=6", "effects.debris.longest_life=6",
                            "effects.smoke.puff.speed=0"}});
    room.publish(explosion);
    std::vector<int> births;
    int last_seen = 0;
    for (int age = 1; age <= 420; ++age) {
        const auto smoke = puffs(room, 11);
        if (!smoke.empty() && smoke.back().tint.alpha == 64) {
            births.push_back(age);
        }
        last_seen = smoke.empty() ? last_seen : age;
        room.run(1);
    }
    std::set<int> gaps;
    for (std::size_t i = 1; i < births.size(); ++i) {
        gaps.insert(births[i] - births[i - 1]);
    }
    CHECK(gaps == std::set{1, 2, 3, 4, 5});
    CHECK(births.back() < 300);
    CHECK(births.back() >= 295);
    CHECK(last_seen - births.back() + 1 == 64);
}

TEST_CASE("debris keeps 0.75 of its speed in a bounce on either axis, and slides with 0.985") {
    const auto tuning = debris_tuning();
    const TileGrid tiles = level_from_drawing(vault).tiles;
    const auto after_a_tick = [&](Vec2 position, Vec2 velocity) {
        effects::Debris piece{position, velocity, 0, {}, {}};
        tumble(piece, tiles, tuning);
        return piece.velocity;
    };
    CHECK(after_a_tick({18, 40}, {-4, 0}).x == 3);
    CHECK(after_a_tick({40, 78}, {0, 4 - tuning.gravity}).y == -3);
    CHECK(after_a_tick({40, 18}, {0, -4 - tuning.gravity}).y == 3);
    CHECK(after_a_tick({40, Fixed::ratio(799, 10)}, {2, 0}) == Vec2{Fixed::nearest(0.985) * 2, 0});
}

} // namespace
} // namespace signalfire
