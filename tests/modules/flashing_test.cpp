// Reduced flashing, across all the modules that draw.
#include "core/events/settings.hpp"
#include "core/trace/line_writer.hpp"
#include "tests/modules/bosses/duel.hpp"

#include <doctest/doctest.h>

#include <set>

namespace signalfire {
namespace {

constexpr int faint = 255 / 3;

/// What has been seen of one sprite, a tick at a time.
struct Sightings {
    std::set<float> frames{};
    int most_alpha = 0;
    int appearances = 0; ///< After a tick without it.
    bool showing = false;

    void add(const std::vector<Quad>& quads) {
        appearances += !std::exchange(showing, !quads.empty()) && showing ? 1 : 0;
        for (const Quad& quad : quads) {
            frames.insert(quad.corners[0].u + 10'000 * quad.corners[0].v);
            most_alpha = std::max<int>(most_alpha, quad.tint.alpha);
        }
    }
};

struct Film {
    std::map<std::string, Sightings> sprites{};
    std::map<std::string, Sightings> outlines{};
    std::string gameplay{};
};

using Direction = std::function<void(Room&, int tick)>;

Film film(const Level& level, bool reduced, int ticks, const std::vector<std::string>& cast, const Direction& direct) {
    Room room({}, level);
    room.announce(SettingsChanged{.reduced_flashing = reduced});
    Film seen;
    for (int tick = 0; tick < ticks; ++tick) {
        direct(room, tick);
        room.run(1).draw();
        for (const std::string& sprite : cast) {
            seen.sprites[sprite].add(room.drawn(sprite));
            seen.outlines[sprite].add(room.drawn(sprite, true));
        }
    }
    for (const auto& [tick, letter] : room.log()) {
        if (std::string line; letter.event_class == EventClass::gameplay) {
            seen.gameplay +=
                std::to_string(tick) + letter.type->name + std::string(LineWriter().append(line, letter, 0, ""));
        }
    }
    return seen;
}

/// The same play without the setting and with it.
std::pair<Film, Film> films(const Level& level, int ticks, const std::vector<std::string>& cast,
                            const Direction& direct) {
    std::pair both{film(level, false, ticks, cast, direct), film(level, true, ticks, cast, direct)};
    CHECK(!both.first.gameplay.empty());
    CHECK((both.first.gameplay == both.second.gameplay));
    return both;
}

TEST_CASE("with reduced flashing, a wounded player wears one halo and one faint outline for all of its safe time") {
    const std::string player = "player_idle_level";
    const auto [usual, calm] =
        films(level_from_drawing("... .P. ###"), 100, {player, "glow"}, [](Room& room, int tick) {
            if (tick == 0) {
                room.hit("player");
            }
        });
    CHECK(usual.sprites.at(player).appearances > 10);
    CHECK(calm.sprites.at(player).appearances == 1);
    CHECK(calm.sprites.at("glow").appearances == 1);
    CHECK_FALSE(calm.sprites.at("glow").showing);
    CHECK(calm.outlines.at(player).appearances == 1);
    CHECK(calm.outlines.at(player).most_alpha == faint);
}

TEST_CASE("with reduced flashing, gunfire has no flashes, its target does not strobe, and a fireball is dim") {
    const auto [usual, calm] =
        films(level_from_drawing("...... ...... .P..W. ######"), 160, {"weak_door", "muzzle_flash", "spark", "blast"},
              [](Room& room, int /*tick*/) { room.hold({Button::fire}); });
    CHECK(usual.sprites.at("weak_door").appearances > 10);
    CHECK(calm.sprites.at("weak_door").appearances == 1);
    CHECK(calm.outlines.at("weak_door").most_alpha == faint);
    for (const char* flash : {"muzzle_flash", "spark"}) {
        CHECK(usual.sprites.at(flash).appearances > 0);
        CHECK(calm.sprites.at(flash).appearances == 0);
    }
    CHECK(usual.sprites.at("blast").most_alpha == 255);
    CHECK(calm.sprites.at("blast").most_alpha == faint);
}

TEST_CASE("with reduced flashing, an enemy's tell holds still, and a bomb lights up once") {
    const Level level = level_from_drawing("y..B....r ......... ......... b..P....g #########");
    const std::vector<std::string> tells{"alert",      "green_soldier_aim", "blue_soldier_aim",
                                         "bomber_aim", "grey_drone_aim",    "red_drone_aim"};
    const auto shielded = [](Room& room, int /*tick*/) { room.send(ShieldSet{}); };
    const auto [usual, calm] = films(level, 300, tells, shielded);
    for (const std::string& tell : tells) {
        CAPTURE(tell);
        CHECK(usual.sprites.at(tell).frames.size() > 1);
        CHECK(calm.sprites.at(tell).frames.size() == 1);
    }
    const auto [blinking, steady] = films(level, 160, {"bomb_lit"}, shielded);
    CHECK(blinking.sprites.at("bomb_lit").appearances > 5);
    CHECK(steady.sprites.at("bomb_lit").appearances == 1);
}

TEST_CASE("with reduced flashing, a boss's core and marks hold still, and its death is dim") {
    for (const auto& [boss, core] : {std::pair<Name, std::string>{"siege_walker", "walker_core"},
                                     {"furnace", "furnace_core"},
                                     {"borer", "borer_core"}}) {
        INFO(boss.string());
        const auto fight = [kind = boss](Room& room, int tick) {
            room.send(ShieldSet{});
            if (tick == 10 || tick == 540) {
                room.hit(kind, tick == 10 ? 1 : 9999);
            }
        };
        const auto [usual, calm] = films(arena_of(boss, {16, 0}), 720, {core, "boss_mark", "blast", "boss_ray"}, fight);
        for (const std::string& flicker : {core, std::string("boss_mark")}) {
            CHECK(usual.sprites.at(flicker).frames.size() > 1);
            CHECK(calm.sprites.at(flicker).frames.size() == 1);
        }
        CHECK(calm.outlines.at(core).most_alpha == faint);
        for (const char* burst : {"blast", "boss_ray"}) {
            CHECK(usual.sprites.at(burst).most_alpha == 255);
            CHECK(calm.sprites.at(burst).most_alpha == faint);
        }
    }
}

} // namespace
} // namespace signalfire
