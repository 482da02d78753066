// Survey: what the solver learns by experiment before it searches, since it knows no kind of thing by name.
#pragma once

#include "core/solver/leap.hpp"
#include "core/solver/lookout.hpp"

#include <set>

namespace signalfire::solver {

/// What a gate does when it is touched.
struct Lock {
    EntityId gate;
    bool refuses = false;
    Name color{}; ///< Of the key that it wants. With none, it waits for WayOpened.
};

struct Survey {
    Leap leap;
    Size body{};                        ///< The player's, standing.
    std::vector<Lock> locks{};          ///< One for each gate that answers a touch.
    std::map<Name, Name> weapon_from{}; ///< By kind of pickup.
    std::set<Name> digging_weapons{};
    std::vector<EntityId> lifts{}; ///< The solids that move.
    std::vector<Cell> tracks{};    ///< Wherever they can carry the player's feet.

    bool opens(const EntityId& gate, const Progress& progress) const;
    bool digs(const Progress& progress) const { return digging_weapons.contains(progress.weapon); }
    bool is_lift(const Solid& solid) const { return std::ranges::count(lifts, solid.id) > 0; }
};

/// Throws InputError if there is no player.
Survey survey(const GameSetup& setup, const Level& level, const Reset& reset);

} // namespace signalfire::solver
