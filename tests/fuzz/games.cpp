#include "tests/fuzz/games.hpp"

#include "core/level/sketch.hpp"
#include "tests/support/monkey_trace.hpp"

namespace signalfire::fuzz {
namespace {

const GameSetup& whole_setup() {
    static const GameSetup setup = load_setup({});
    return setup;
}

struct Reusable {
    Reusable() {
        start(game, small_level(), 1);
        game.tick();
        game.save(beginning);
        game.host().on<ConfigChanged>([this](const ConfigChanged&) { config_changed = true; });
    }

    Game game{setup_of()};
    Game::Moment beginning;
    bool config_changed = false;
};

} // namespace

GameSetup setup_of(const std::vector<Name>& modules) {
    const auto is_left_out = [&](Name module) {
        return !modules.empty() && module != core_name && std::ranges::count(modules, module) == 0;
    };
    GameSetup setup{whole_setup().modules, whole_setup().config, whole_setup().atlas};
    std::erase_if(setup.modules, [&](const ModuleEntry& entry) { return is_left_out(entry.name); });
    std::erase_if(setup.config, [&](const auto& section) { return is_left_out(Name(section.first)); });
    return setup;
}

Level small_level() {
    constexpr std::array<std::string_view, 4> rows{"............", "......==....", "...^....%...", "######.#####"};
    constexpr Point feet{24, 48};
    return {.name = "small",
            .tiles = tiles_from_sketch(rows, "small"),
            .start = feet,
            .objects = {{.kind = "player", .feet = feet}}};
}

Level crowded_level() {
    Level level = small_level();
    level.name = "crowded";
    level.properties = {{"title", "Crowd"}, {"next", "mine"}};
    const Properties asked_for{{"color", "blue"}, {"hint", "Press {jump}"}};
    for (int x = 0; const Contract& contract : fresh_game().simulation().contracts()) {
        for (const std::string& kind : contract.spawns) {
            const Point feet{x += 7, 48};
            level.objects.push_back(
                {kind, "it", feet, Box::standing(feet, {32, 32}), {feet, feet + Point{40, -20}}, asked_for});
        }
    }
    return level;
}

Game& fresh_game() {
    static Reusable kept;
    if (std::exchange(kept.config_changed, false)) {
        kept.game.simulation().set_config(whole_setup().config);
    }
    kept.game.restore(kept.beginning);
    return kept.game;
}

void draw(Game& game) {
    static Canvas canvas(whole_setup().atlas);
    game.simulation().draw(canvas, {});
}

std::string short_trace(const GameSetup& setup, std::uint32_t seed) {
    WildMonkey monkey(seed, 100);
    return trace_of(setup, small_level(), seed, 120, [&](Game& game) {
        if (game.now() == 60 && seed % 2 == 0) {
            game.send(ConfigChanged{{config_to_json(setup.config)}});
        }
        monkey.feed(game);
    });
}

} // namespace signalfire::fuzz
