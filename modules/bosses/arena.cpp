#include "modules/bosses/arena.hpp"

#include "core/draw/tiling.hpp"

namespace signalfire::bosses {
namespace {

// In tiles.
constexpr int widest = 36;
constexpr int furthest_left = 28;
constexpr int highest = 18;
constexpr int door_height = 3;

/// How many steps lead from `from` to the last cell before a wall or the map's edge.
int free_steps(const TileGrid& tiles, Cell from, Cell step, int most) {
    for (int steps = 0; steps < most; ++steps) {
        from = {from.column + step.column, from.row + step.row};
        if (!tiles.contains(from) || is_wall(tiles.at(from))) {
            return steps;
        }
    }
    return most;
}

} // namespace

Arena Arena::around(Point feet, const TileGrid& tiles) {
    Cell floor = Cell::at(tiles.bounds().nearest_to(feet - Point{0, 1}));
    floor.row += free_steps(tiles, floor, {0, 1}, tiles.rows());
    const int up = free_steps(tiles, floor, {0, -1}, highest - 1);
    // The walls are looked for above the door, which would let the room run out into the corridor.
    const Cell lintel{floor.column, floor.row - std::min(up, door_height)};
    const int left = free_steps(tiles, lintel, {-1, 0}, furthest_left);
    const int right = free_steps(tiles, lintel, {1, 0}, widest - 1 - left);
    const Point corner = Cell{floor.column - left, floor.row - up}.box().corner();
    return {{corner.x, corner.y, (left + 1 + right) * tile_size, (up + 1) * tile_size}};
}

Point Arena::floor_at(int x, int margin) const {
    margin = std::min(margin, box.width / 2);
    return {std::clamp(x, box.x + margin, box.right() - margin), box.bottom()};
}

Point Arena::footing(Point from, const TileGrid& tiles) const {
    // Wide enough to find the ledge that somebody stands on with one foot.
    constexpr int stance = 12;
    from = box.nearest_to(from - Point{0, 1});
    const auto bears = [](Tile tile) { return is_wall(tile) || tile == Tile::platform; };
    int y = Cell::at(from).box().bottom();
    while (y < box.bottom() && !tiles.any_in(common_part(box, {from.x - stance / 2, y, stance, 1}), bears)) {
        y += tile_size;
    }
    return {from.x, y};
}

std::optional<Box> Arena::clipped(const Box& thing) const {
    return box.overlaps(thing) ? std::optional(common_part(box, thing)) : std::nullopt;
}

} // namespace signalfire::bosses
