// Each overlay in config/ loads, and changes how a game goes in the way that its name says.
#include "core/app/setup.hpp"
#include "tests/modules/bosses/duel.hpp"

#include <doctest/doctest.h>

namespace signalfire {
namespace {

constexpr int second = ticks_per_second;

/// Checks that what `measure` gives rises from easy through normal to hard.
void check_rises(const std::function<int(Name difficulty)>& measure) {
    const int normal = measure("normal");
    CHECK(measure("easy") < normal);
    CHECK(normal < measure("hard"));
}

template <typename Event>
int count(const Room& room) {
    return static_cast<int>(room.events<Event>().size());
}

TEST_CASE("an overlay holds only keys that it changes") {
    const Config normal = load_config({});
    for (const char* difficulty : {"easy", "hard"}) {
        int overlaid = 0;
        for (const auto& [module, section] : load_config({.difficulty = difficulty})) {
            for (const auto& [key, setting] : section.settings) {
                const Setting& usual = normal.at(module).settings.at(key);
                INFO(setting.origin, ": ", key);
                CHECK((setting.origin == usual.origin) == (setting.value == usual.value));
                overlaid += setting.origin == usual.origin ? 0 : 1;
            }
        }
        CHECK(overlaid > 20);
    }
}

TEST_CASE("the harder the game, the fewer wounds end it") {
    check_rises([](Name difficulty) {
        Room room({"player", "terrain"}, "P #");
        room.send(Reset{.difficulty = difficulty}).run(1);
        while (count<GameOver>(room) == 0) {
            (room.bodies("player").empty() ? room : room.hit("player")).run(7 * second);
        }
        return -count<Damaged>(room);
    });
}

TEST_CASE("the harder the game, the more often each enemy attacks") {
    for (const char* drawing : {"P....g ######", "P....b ######", "......y ....... P...... #######",
                                "......r ....... P...... #######", "...B... ....... ....... ...P... #######"}) {
        INFO(drawing);
        check_rises([&](Name difficulty) {
            Room room({"enemies", "player", "terrain"}, drawing);
            room.send(Reset{.difficulty = difficulty}).send(ShieldSet{true});
            return count<Telegraphed>(room.run(60 * second));
        });
    }
}

TEST_CASE("the harder the game, the more a boss attacks and the more it takes to kill") {
    for (const Name boss : boss_kinds) {
        INFO(boss.string());
        check_rises([&](Name difficulty) {
            return count<Telegraphed>(Duel(boss).on(difficulty).send(ShieldSet{true}).run(90 * second));
        });
        check_rises([&](Name difficulty) { return Duel(boss).on(difficulty).events<BossChanged>().back().life; });
    }
}

TEST_CASE("the harder the game, the more the endless mode sends, and the sooner an idle player loses") {
    check_rises([](Name difficulty) {
        Room room({"endless", "player", "terrain"}, load_level("arena"));
        return count<Summoned>(room.send(Reset{.difficulty = difficulty}).run(120 * second));
    });
    check_rises([](Name difficulty) {
        Room room({"bullets", "endless", "enemies", "player", "terrain"}, load_level("arena"));
        return -room.send(Reset{.difficulty = difficulty}).run_until<GameOver>(900 * second).tick;
    });
}

} // namespace
} // namespace signalfire
