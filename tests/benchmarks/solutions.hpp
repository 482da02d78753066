// The stages' solutions, as real play for benchmarks.
#pragma once

#include "core/app/setup.hpp"
#include "core/replay/recording.hpp"
#include "core/text/files.hpp"
#include "core/trace/script.hpp"

namespace signalfire {

inline constexpr std::array<std::string_view, 3> campaign{"outpost", "refinery", "mine"};

/// A game that has every module, and the commands that take it through a stage.
struct Solved {
    explicit Solved(std::string_view stage, std::shared_ptr<const Atlas> atlas = load_atlas())
        : game(load_setup({}, std::move(atlas))) {
        Recording recording(game_folder() / "resources/solutions" / (std::string(stage) + ".jsonl"),
                            game.simulation().vocabulary(), [](std::string_view) {});
        std::vector<TimedCommand> commands;
        while (const auto recorded = recording.next()) {
            for (const Letter& letter : recorded->commands) {
                commands.push_back({recorded->tick, letter});
            }
            length = recorded->tick;
        }
        script = Script(std::move(commands));
    }

    bool done() const { return game.now() >= length; }
    void tick() {
        script.feed(game);
        game.tick();
    }

    Game game;
    Script script;
    std::int64_t length = 0;
};

} // namespace signalfire
