// Arena: the room that a boss fights in, found from the walls around it.
#pragma once

#include "core/world/tiles.hpp"

namespace signalfire::bosses {

struct Arena {
    Box box{};

    /// The room around the place where `feet` come down. It is never larger than the screen can show.
    static Arena around(Point feet, const TileGrid& tiles);

    /// The point of the floor that is nearest to `x`, and at least `margin` from each wall if the room allows.
    Point floor_at(int x, int margin = 0) const;

    /// The top of the platform or floor that is under `from`.
    Point footing(Point from, const TileGrid& tiles) const;

    /// The part of `thing` that is in the room.
    std::optional<Box> clipped(const Box& thing) const;
};

} // namespace signalfire::bosses
