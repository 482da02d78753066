#include "modules/terrain/indoors.hpp"

namespace signalfire::terrain {

Background background_of(const TileGrid& tiles, const TileGrid& back_walls) {
    TileGrid indoors(back_walls.columns(), back_walls.rows());
    std::vector<Cell> unvisited;
    const auto is_exposed = [&](Cell cell) {
        return back_walls.at(cell) == Tile::solid && tiles.at(cell) != Tile::solid;
    };
    const auto encloses = [&](Cell cell) { return !tiles.contains(cell) || is_wall(tiles.at(cell)); };
    const auto enter = [&](Cell cell) {
        if (is_exposed(cell) && indoors.at(cell) == Tile::empty) {
            indoors.set(cell, Tile::solid);
            unvisited.push_back(cell);
        }
    };

    for_each_cell(back_walls.bounds(), [&](Cell cell) {
        const auto [column, row] = cell;
        if (is_exposed(cell) &&
            (encloses({column, row - 1}) || encloses({column - 1, row}) || encloses({column + 1, row}))) {
            enter(cell);
        }
    });
    while (!unvisited.empty()) {
        const auto [column, row] = unvisited.back();
        unvisited.pop_back();
        for (const Cell beside : {Cell{column - 1, row}, {column + 1, row}, {column, row - 1}, {column, row + 1}}) {
            enter(beside);
        }
    }
    return {back_walls, indoors};
}

} // namespace signalfire::terrain
