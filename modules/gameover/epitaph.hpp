// Epitaph: why the player died, told from the chain of causes.
#pragma once

#include "core/bus/event.hpp"

namespace signalfire::gameover {

struct Epitaph {
    std::string headline{};
    std::string detail{};
};

/// `chain` starts with the Died, and goes on through its causes.
Epitaph epitaph_for(std::span<const Envelope> chain);

} // namespace signalfire::gameover
