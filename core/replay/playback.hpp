// Playback: a recorded game in which any tick can be reached quickly, from the keyframe before it.
#pragma once

#include "core/trace/script.hpp"

namespace signalfire {

class Playback {
public:
    /// Runs all `ticks` once, to lay the keyframes, and goes back to the end of the first.
    Playback(GameSetup setup, Script script, std::int64_t ticks);

    /// How many ticks have run, from 1 to length().
    std::int64_t now() const { return game_.now(); }
    std::int64_t length() const { return length_; }

    /// Runs the next tick, aloud, if there is one.
    void step();

    /// Goes to where now() is `tick`, or as near as there is. What it passes is muted.
    void seek(std::int64_t tick);

    Game& game() { return game_; }

private:
    struct Keyframe {
        Game::Moment moment;
        std::shared_ptr<const Config> config;
    };

    void lay_keyframes();

    Game game_;
    Script script_;
    std::int64_t length_;
    std::shared_ptr<const Config> config_;
    std::int64_t work_ = 0; ///< Ticks simulated, with those that rewinds simulate again.
    std::vector<Keyframe> keyframes_;
};

} // namespace signalfire
