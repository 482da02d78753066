// Copies of a stage that start where random play would seldom get to.
#pragma once

#include "core/level/level.hpp"
#include "core/world/random.hpp"

namespace signalfire {

/// Whether the player could start with its feet in this cell, clear of tiles and of the level's things.
inline bool is_clear_footing(const Level& level, Cell cell) {
    const Box room = Box::standing(cell.box().feet(), {3 * tile_size, 2 * tile_size});
    const auto in_the_way = [&](const Placement& placed) { return room.grown(tile_size).contains(placed.feet); };
    return level.tiles.at({cell.column, cell.row + 1}) == Tile::solid &&
           !level.tiles.any_in(room, [](Tile tile) { return tile != Tile::empty; }) &&
           std::ranges::none_of(level.objects, in_the_way);
}

inline Level started_at(Level level, Cell cell) {
    level.start = std::ranges::find(level.objects, "player", &Placement::kind)->feet = cell.box().feet();
    return level;
}

inline Level started_anywhere(const Level& level, Random& random) {
    for (int attempt = 0; attempt < 10'000; ++attempt) {
        const Cell cell{random.between(0, level.tiles.columns()), random.between(0, level.tiles.rows())};
        if (is_clear_footing(level, cell)) {
            return started_at(level, cell);
        }
    }
    return level;
}

/// Just inside the boss door, with no drums left. A level with no such door stays as it is.
inline Level at_the_boss(Level level) {
    const auto door = std::ranges::find(level.objects, "boss_door", &Placement::kind);
    if (door == level.objects.end()) {
        return level;
    }
    const Cell inside = Cell::at(door->feet + Point{4 * tile_size, -1});
    std::erase_if(level.objects, [](const Placement& placed) { return placed.kind == "drum"; });
    return started_at(level, inside);
}

} // namespace signalfire
