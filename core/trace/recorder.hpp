// Recorder: hears every event of a game, and gathers the lines of its trace.
#pragma once

#include "core/game/game.hpp"
#include "core/trace/gameplay_hash.hpp"
#include "core/trace/line_writer.hpp"

namespace signalfire {

class Recorder {
public:
    /// Starts with the header. Make it before the game's first tick, and keep it for as long as the game ticks.
    explicit Recorder(Game& game);
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;

    /// Call after each tick. Now and then it publishes a Checksum.
    void after_tick();

    /// Publishes a Checksum of the gameplay events since the one before.
    void checksum();

    /// The whole lines so far. Clear it once they are written.
    std::string& lines() { return lines_; }

private:
    void record(const Envelope& envelope);

    Game& game_;
    Publisher<Checksum> publish_checksum_;
    LineWriter writer_;
    std::string lines_;
    std::string run_;
    bool had_reset_ = false;
    GameplayHash hash_;
};

} // namespace signalfire
