// Every attack can be dodged, no place is safe, and a fight is as long as it should be.
#include "tests/modules/bosses/duel.hpp"

#include <doctest/doctest.h>

namespace signalfire {
namespace {

constexpr int reaction_ticks = 18;
constexpr int longest_attack = 8 * ticks_per_second;

/// After reacting: hold some buttons for a while, and then others.
struct Dodge {
    Buttons first{};
    int ticks = 0;
    Buttons then{};
    bool twice = false; ///< The second buttons come again a second later.
};

std::vector<Dodge> dodges() {
    using enum Button;
    std::vector<Dodge> all{{}, {{down}, longest_attack}, {{down, jump}, 12}};
    for (int ticks = 12; ticks <= 216; ticks += 12) {
        for (const Buttons first : {Buttons{left}, Buttons{right}, Buttons{}}) {
            for (const Buttons then : {Buttons{}, Buttons{jump}, Buttons{jump, left}, Buttons{jump, right}}) {
                all.push_back({first, ticks, then});
            }
        }
        all.push_back({{}, ticks, {jump}, true});
    }
    return all;
}

/// Whether anything that follows from the tell hits the player.
bool is_hit(Duel& duel, Seq tell, const Dodge& dodge) {
    constexpr int jump_ticks = 36;
    std::vector<Seq> chain{tell};
    std::size_t next = duel.log().size();
    for (int tick = 0; tick < longest_attack; tick += 6) {
        int since = tick - reaction_ticks;
        if (dodge.twice && since >= dodge.ticks + ticks_per_second) {
            since -= ticks_per_second;
        }
        const bool acting = since >= 0 && since < dodge.ticks + jump_ticks;
        duel.hold(acting ? (since < dodge.ticks ? dodge.first : dodge.then) : Buttons{}).run(6);
        for (; next < duel.log().size(); ++next) {
            const Letter& letter = duel.log()[next].letter;
            if (std::ranges::count(chain, letter.cause) > 0) {
                chain.push_back(letter.seq);
                if (letter.as<Hit>() != nullptr) {
                    return true;
                }
            }
        }
    }
    return false;
}

bool touches_the_boss(const Duel& duel) {
    return std::ranges::any_of(duel.bodies(), [&](const Body& body) {
        return body.role != Role::player && body.box.overlaps(duel.player().box.grown(1));
    });
}

bool can_be_dodged(Duel& duel, Seq tell) {
    Game::Moment moment;
    duel.game().save(moment);
    return std::ranges::any_of(dodges(), [&](const Dodge& dodge) {
        const bool hit = is_hit(duel, tell, dodge);
        duel.game().restore(moment);
        return !hit;
    });
}

TEST_CASE("every attack can be dodged by a player who stands still for 0.3 s after its tell begins") {
    constexpr int longest_pattern = 10;
    for (const Name boss : boss_kinds) {
        for (const Spot spot : spots_in_arena_of(boss)) {
            for (const auto& [difficulty, phase] :
                 std::vector<std::pair<Name, int>>{{"normal", 1}, {"normal", 2}, {"normal", 3}, {"hard", 3}}) {
                Duel duel(boss, spot);
                duel.on(difficulty).send(ShieldSet{true});
                duel.wear_down_to(phase);
                for (int attack = 0; attack < longest_pattern; ++attack) {
                    const auto tell = duel.run_until<Telegraphed>();
                    INFO(boss.string(), " at ", spot.column, ",", spot.height, " on ", difficulty.string(), ", phase ",
                         phase, ", attack ", attack);
                    CHECK((touches_the_boss(duel) || can_be_dodged(duel, tell.seq)));
                }
            }
        }
    }
}

TEST_CASE("a player who holds the same buttons dies before the boss does, wherever it stands") {
    using enum Button;
    for (const Name boss : boss_kinds) {
        for (const Spot spot : spots_in_arena_of(boss)) {
            for (const Buttons held : {Buttons{fire}, Buttons{fire, down}, Buttons{fire, up, right, lock},
                                       Buttons{fire, left}, Buttons{fire, up}}) {
                Duel duel(boss, spot);
                duel.hold(held).run(90 * ticks_per_second);
                const auto lost = duel.about<Died>(Role::player);
                const auto won = duel.about<Died>(Role::goal);
                INFO(boss.string(), " at ", spot.column, ",", spot.height);
                CHECK((won.empty() || (!lost.empty() && lost.front().tick < won.front().tick)));
            }
        }
    }
}

TEST_CASE("the doorway is no shelter for a player who is far enough in to do harm") {
    for (const Name boss : boss_kinds) {
        for (const Buttons held : {Buttons{}, Buttons{Button::down}}) {
            Duel duel(boss, {2, 0});
            const int wall = duel.player().box.centre().x - 2 * tile_size - tile_size / 2;
            while (duel.player().box.centre().x > wall + 6) {
                duel.hold({Button::left}).run(1);
            }
            duel.hold(held).run(30).hit(boss).run(30 * ticks_per_second);
            CHECK(duel.about<Damaged>(Role::goal).size() == 1);
            CHECK(duel.about<Damaged>(Role::player).size() >= 2);
        }
    }
}

TEST_CASE("a good player wins with the rifle, on one life, in about 40 to 60 s") {
    for (const Name boss : boss_kinds) {
        Duel duel(boss, {}, {.settings = {"player.lives=1"}});
        const int seconds = duel.win() / ticks_per_second;
        INFO(boss.string());
        CHECK(seconds >= 40);
        CHECK(seconds <= 60);
    }
}

} // namespace
} // namespace signalfire
