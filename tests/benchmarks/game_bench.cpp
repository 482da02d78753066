// The game with no window: ticks over real play, a crowd, and Reset.
#include "core/events/combat.hpp"
#include "tests/benchmarks/solutions.hpp"

#include <benchmark/benchmark.h>

namespace signalfire {
namespace {

/// Items are ticks. The first, which loads the level, is left out.
void headless(benchmark::State& state, std::string_view stage) {
    const GameSetup setup = load_setup({});
    std::optional<Solved> solved;
    for ([[maybe_unused]] const auto turn : state) {
        state.PauseTiming();
        solved.emplace(stage, setup).tick();
        state.ResumeTiming();
        while (!solved->done()) {
            solved->tick();
        }
    }
    state.SetItemsProcessed(state.iterations() * (solved->length - 1));
}

void reset(benchmark::State& state, std::string_view stage) {
    Solved solved(stage);
    solved.tick();
    for ([[maybe_unused]] const auto turn : state) {
        solved.game.send(Reset{});
        solved.game.tick();
    }
}

/// Soldiers on floors, one to each 8 x 5 tiles, in the top left of a map that is `spread` times as wide as they need.
Level barracks(int soldiers, int floors, int spread) {
    const int a_floor = soldiers / floors;
    Level level{.name = "barracks", .tiles = TileGrid(8 * a_floor * spread, 5 * floors)};
    for (int soldier = 0; soldier < soldiers; ++soldier) {
        const Cell post{soldier % a_floor * 8, soldier / a_floor * 5 + 3};
        for (int column = 0; column < 8; ++column) {
            level.tiles.set({post.column + column, post.row + 1}, Tile::solid);
        }
        level.objects.push_back({.kind = "green_soldier", .feet = post.box().feet()});
    }
    return level;
}

/// While `goes_on`, replaces each bullet that has struck something, so that their number stays the same.
void wire_hail(Module& m, int bullets, Box area, const bool& goes_on) {
    const auto& fired = m.publisher<Fired>();
    auto& random = m.on_reset([&](const Reset& started) { return m.random(started); });
    const auto& fire = m.keep([&fired, &random, area] {
        // They all fly toward the middle, so that none leaves the map unseen.
        const Point at{random.between(0, area.width - 1),
                       random.between(0, area.height / 80 - 1) * 80 + random.between(0, 63)};
        const Vec2 velocity{at.x < area.centre().x ? 8 : -8, Fixed::ratio(random.between(8, 24), 16)};
        fired({{1, "hail"}, "hail", "rifle", Team::player, at, velocity, 1, {600}, "shot_rifle"});
    });
    m.on<Reset>([&fire, bullets](const Reset&) {
        for (int bullet = 0; bullet < bullets; ++bullet) {
            fire();
        }
    });
    m.on<Impacted>([&](const Impacted&) {
        if (goes_on) {
            fire();
        }
    });
}

/// Ten bullets to each enemy, all awake, with the gameplay modules.
void crowd(benchmark::State& state) {
    const auto soldiers = static_cast<int>(state.range(0));
    const auto floors = static_cast<int>(state.range(1));
    const int bullets = 10 * soldiers;
    bool hailing = true;
    GameSetup setup = load_setup(
        {.assignments = {"enemies.wake_across=100000", "enemies.wake_down=100000", "enemies.green_soldier.life=9999"},
         .without = {"player"}});
    std::erase_if(setup.modules, [](const ModuleEntry& entry) { return entry.kind != ModuleKind::gameplay; });
    setup.modules.push_back({"hail", ModuleKind::gameplay, [&](Module& m) {
                                 wire_hail(m, bullets, barracks(soldiers, floors, 1).tiles.bounds(), hailing);
                             }});
    setup.can_rewind = false;
    Game game(setup);
    game.send(level_loaded(barracks(soldiers, floors, static_cast<int>(state.range(2)))));
    game.send(Reset{{"barracks"}});
    for (int tick = 0; tick < 60; ++tick) {
        game.tick();
    }
    for ([[maybe_unused]] const auto turn : state) {
        game.tick();
    }

    hailing = false;
    int in_flight = 0;
    game.host().on<Impacted>([&](const Impacted&) { ++in_flight; });
    for (int tick = 0; tick < 150; ++tick) {
        game.tick();
    }
    if (in_flight != bullets) {
        state.SkipWithError(("only " + std::to_string(in_flight) + " bullets were left").c_str());
    }
}

BENCHMARK_CAPTURE(headless, outpost, "outpost")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(headless, refinery, "refinery")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(headless, mine, "mine")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(reset, mine, "mine")->Unit(benchmark::kMicrosecond);
BENCHMARK(crowd)
    ->Args({1000, 25, 1})
    ->Args({10'000, 80, 1})
    ->Args({1000, 25, 8})
    ->Iterations(200)
    ->Unit(benchmark::kMicrosecond);

} // namespace
} // namespace signalfire
