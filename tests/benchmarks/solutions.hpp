// The stages' solutions, as real play for benchmarks.
#pragma once

#include "core/app/setup.hpp"
#include "core/level/catalog.hpp"
#include "core/replay/replay.hpp"
#include "core/trace/script.hpp"

namespace signalfire {

inline constexpr std::array<std::string_view, 3> campaign{"outpost", "refinery", "mine"};

struct Solution {
    Solution(std::string_view stage, const GameSetup& setup) {
        Replay replay(solution_file(stage), setup, [](std::string_view) {});
        length = replay.finish().ticks;
        std::vector<TimedCommand> commands = replay.commands();
        // The recorded map has no decoration, so the Reset is left to find the stage itself.
        std::erase_if(commands, [](const TimedCommand& each) { return each.letter.as<LevelLoaded>() != nullptr; });
        script = Script(std::move(commands));
    }

    Script script; ///< Its Reset is at tick 0.
    std::int64_t length = 0;
};

/// A game that has every module, and the commands that take it through a stage.
struct Solved : Solution {
    explicit Solved(std::string_view stage, const GameSetup& setup = load_setup({}))
        : Solution(stage, setup), game(setup) {}

    bool done() const { return game.now() >= length; }
    void tick() {
        script.feed(game);
        game.tick();
    }

    Game game;
};

} // namespace signalfire
