// Script: commands in order of tick, to be fed to a game as their ticks come.
#pragma once

#include "core/game/game.hpp"
#include "core/trace/command_reader.hpp"

namespace signalfire {

class Script {
public:
    Script() = default;
    /// The commands must be in order of tick.
    explicit Script(std::vector<TimedCommand> commands) : commands_(std::move(commands)) {}

    /// Reads a file as a person types it. Throws InputError with file, line and cause.
    static Script read(const std::filesystem::path& file, const Vocabulary& vocabulary);

    /// Sends the commands of the tick that the game is about to run.
    void feed(Game& game) const;

    std::span<const TimedCommand> commands() const { return commands_; }
    std::int64_t last_tick() const { return commands_.empty() ? 0 : commands_.back().tick; }

private:
    std::vector<TimedCommand> commands_;
};

} // namespace signalfire
