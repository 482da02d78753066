// The solver: searches over snapshots for a way to MissionComplete, with no shield and no death.
//
// A Survey learns the rules by experiment. A Plan picks the next errand, and lays a Field of distances to it. A Beam
// of runs follows that in the real game. After a hit or a death, the search goes back a few seconds and looks more
// widely; when it gets nowhere, it goes back to an earlier objective and tries harder, or in another order.
#pragma once

#include "core/solver/lookout.hpp"
#include "core/trace/script.hpp"

namespace signalfire::solver {

/// A field takes memory for each tile.
inline constexpr int most_tiles = 500'000;

/// Of the run that has got furthest.
struct Headway {
    int achieved = 0;
    int left = 0; ///< Of the objectives that have appeared so far.
    Ticks run_time{};
    std::int64_t steps_searched = 0;
};

struct Unreached {
    Objective objective;
    Point nearest{}; ///< That the player's centre came to it.
};

struct Solution {
    /// The Inputs of a game whose Reset is at tick 0. Nothing if the search gave up.
    std::optional<Script> script{};
    std::int64_t ticks = 0; ///< By which the mission is complete.
    int hits_taken = 0;
    std::vector<Unreached> unreached{};
};

/// Searches until `keep_going`, which it calls often, says no. A level with no goal gives up at once, with nothing
/// unreached. The same arguments find the same solution. Throws InputError for a level that is too large.
Solution solve(const GameSetup& setup, const Level& level, const Reset& reset,
               const std::function<bool(const Headway&)>& keep_going);

} // namespace signalfire::solver
