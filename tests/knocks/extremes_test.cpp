#include "core/app/setup.hpp"
#include "core/game/monkey.hpp"
#include "core/level/catalog.hpp"
#include "tests/knocks/scenes.hpp"
#include "tests/support/room.hpp"
#include "tests/support/scratch.hpp"

#include <doctest/doctest.h>

namespace signalfire {
namespace {

/// One of everything, close enough together to meet within seconds.
Level zoo() {
    return level_from_drawing(
        R"(
        .......B....y.....r...........
        ..............................
        ....s.........................
        ..............====............
        ..............................
        .P.S.E.G.d.hk.g.b.D.W.L.l..^..
        ######%%%%%%############..####)",
        {{'E', {"beam_gun"}}, {'G', {"grenade_gun"}}, {'l', {.kind = "lift", .path = {{0, 0}, {-300, -60}}}}});
}

Config with_value(Config config, const std::string& module, const std::string& key, double value) {
    config.at(module).settings.at(key).value = value;
    return config;
}

/// The game's own refusal is the one place that states a key's range.
std::array<double, 2> range_of(Game& game, const Config& defaults, const std::string& module, const std::string& key) {
    const std::string message = refusal([&] { game.simulation().set_config(with_value(defaults, module, key, 1e30)); });
    const std::size_t from = message.find("number from ");
    REQUIRE_MESSAGE(from != std::string::npos, message);
    return {std::stod(message.substr(from + 12)), std::stod(message.substr(message.find(" to ", from) + 4))};
}

void play(Game& game, Canvas& canvas, const std::string& level, int ticks) {
    Monkey monkey(1);
    game.send(Reset{{level}, 1});
    for (int tick = 0; tick < ticks; ++tick) {
        monkey.feed(game);
        game.tick();
        if (tick % 50 == 0) {
            game.simulation().draw(canvas, {0.5});
        }
    }
}

TEST_CASE("the game runs with each config value at both ends of its range") {
    const GameSetup setup = load_setup({}, shared_atlas());
    Game game(setup);
    Canvas canvas(shared_atlas());
    game.send(level_loaded(zoo()));
    for (const std::string& name : built_in_levels()) {
        game.send(level_loaded(at_the_boss(load_level(name))));
    }
    const std::map<std::string, std::vector<std::string>> scenes{{"bosses", {"outpost", "refinery", "mine"}},
                                                                 {"endless", {"arena"}}};

    int values = 0;
    for (const auto& [module, section] : setup.config) {
        for (const auto& [key, setting] : section.settings) {
            if (!std::holds_alternative<double>(setting.value)) {
                continue;
            }
            const std::string name = std::string(module).append(".").append(key);
            for (const double end : range_of(game, setup.config, module, key)) {
                INFO(name, " = ", end);
                game.simulation().set_config(with_value(setup.config, module, key, end));
                for (const std::string& level :
                     scenes.contains(module) ? scenes.at(module) : std::vector<std::string>{"room"}) {
                    play(game, canvas, level, 600);
                }
                ++values;
            }
        }
    }
    MESSAGE(values, " values");
    CHECK(values > 400);
}

} // namespace
} // namespace signalfire
