// Reach: where the player can get to in a level, found by trying runs, jumps and drops with the real movement code.
//
// It asks less of the player than the game allows: every jump is from rest in the middle of a tile, and none goes from
// one lift to another. It trusts the player to wait for a lift, and leaves out enemies and all that a rifle can clear.
#pragma once

#include "core/level/level.hpp"

#include <set>

namespace signalfire {

/// A place to stand: the middle of a tile's top, or a lift at some point of its path.
struct Spot {
    int x;
    int y;
    bool on_lift = false;

    Point feet() const { return {x, y}; }
    friend auto operator<=>(const Spot&, const Spot&) = default;
};

struct Reach {
    std::set<Spot> unhurt;   ///< Reached from the start without touching spikes.
    std::set<Spot> stranded; ///< Reached in any way, and with no way back to the start.

    /// Whether the player can stand, unhurt, with some part in `area`.
    bool includes(const Box& area) const;
};

/// Every spot on the level's tiles with room to stand.
std::vector<Spot> footholds(const Level& level);

/// `also_from` are spots that count as reached, however the player came there.
Reach explore(const Level& level, const std::vector<Spot>& also_from = {});

} // namespace signalfire
