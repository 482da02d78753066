// How a run went, for the screens that show it.
#pragma once

#include "core/bus/event.hpp"

namespace signalfire {

/// Follows GameOver and MissionComplete.
struct Tallied {
    std::int64_t score = 0;
    Ticks run_tick{};
    int kills = 0;
    int shots = 0;
    int hits = 0; ///< Shots that caused a Hit.

    int accuracy_percent() const { return shots == 0 ? 0 : static_cast<int>(std::int64_t{100} * hits / shots); }
};
BOOST_DESCRIBE_STRUCT(Tallied, (), (score, run_tick, kills, shots, hits))

} // namespace signalfire
