// Ground: this tick's tiles and solids, and the questions that movement, shots and sight ask of them.
#pragma once

#include "core/world/body.hpp"
#include "core/world/spatial_index.hpp"
#include "core/world/tiles.hpp"

namespace signalfire {

/// Whether one-way platforms bear a thing that comes down on them.
enum class Platforms { bear, ignore };

struct Ground {
    Box bounds; ///< The map. Its sides are walls; its top and bottom are open.
    const TileGrid& tiles;
    const SpatialIndex<Solid>& solids;

    /// How many of `pixels` the box can move to the right (negative: to the left).
    int room_across(const Box& box, int pixels) const;

    /// How many of `pixels` the box can move down (negative: up).
    int room_down(const Box& box, int pixels, Platforms platforms = Platforms::bear) const;

    bool bears(const Box& box, Platforms platforms = Platforms::bear) const {
        return room_down(box, 1, platforms) == 0;
    }

    /// Whether the box overlaps a wall, a solid or a side of the map.
    bool blocks(const Box& box) const;

    /// How far along `path`, from 0 to 1, a point first meets a wall or a solid; nothing if the way is clear.
    std::optional<Fixed> cast(Vec2 from, Vec2 path) const;

    bool in_sight(Point from, Point to) const { return !cast(Vec2::of(from), Vec2::of(to - from)); }

    bool fell_out(const Box& box) const { return box.y >= bounds.bottom(); }
};

} // namespace signalfire
