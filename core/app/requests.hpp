// Requests: what modules have asked of the host. None of it changes gameplay.
#pragma once

#include "core/bus/module.hpp"

namespace signalfire {

struct Requests {
    bool paused = false;
    bool fullscreen = false;
    bool quit = false;
    bool step = false; ///< One tick is due in this frame, although the game is paused.
    std::map<Name, int> percent_by_reason;

    /// The game's speed, where 1 is normal.
    double pace() const;
};

/// Keeps the result up to date for as long as the game lives.
const Requests& hear_requests(Module& host);

} // namespace signalfire
