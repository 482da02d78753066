#include "core/solver/chart.hpp"

namespace signalfire::solver {
namespace {

constexpr std::int16_t digging_toll = 40;
constexpr std::int16_t shooting_toll = 50;
constexpr std::int16_t spike_toll = 500;

/// The tiles as they serve the player, with the solids that stay put painted over them.
struct Obstacles {
    TileGrid tiles;
    TileGrid breakable; ///< Solid where something has to be shot down.
};

void paint(TileGrid& tiles, const Box& area, Tile tile) {
    for_each_cell(area, [&](Cell cell) {
        if (tiles.contains(cell) && tiles.at(cell) != Tile::solid) {
            tiles.set(cell, tile);
        }
    });
}

Obstacles obstacles_in(const Scene& scene, const Progress& progress, const Survey& survey) {
    Obstacles obstacles{scene.tiles, TileGrid(scene.tiles.columns(), scene.tiles.rows())};
    for (const Solid& solid : scene.solids.all()) {
        if (survey.is_lift(solid) || survey.opens(solid.id, progress)) {
            continue;
        }
        const auto body = std::ranges::find(scene.bodies, solid.id, &Body::id);
        if (body != scene.bodies.end() && hurts(Team::player, body->team)) {
            paint(obstacles.breakable, solid.box, Tile::solid);
        } else if (solid.one_way) {
            paint(obstacles.tiles, {solid.box.x, solid.box.y, solid.box.width, 1}, Tile::platform);
        } else {
            paint(obstacles.tiles, solid.box, Tile::solid);
        }
    }
    return obstacles;
}

Place place_at(Cell feet, int stature, const Obstacles& obstacles, bool digs) {
    Place place{.open = true};
    for (Cell cell = feet; cell.row > feet.row - stature; --cell.row) {
        const Tile tile = obstacles.tiles.at(cell);
        place.open = place.open && tile != Tile::solid && (tile != Tile::dirt || digs);
        place.toll = std::max({place.toll, tile == Tile::dirt ? digging_toll : std::int16_t{},
                               tile == Tile::spikes ? spike_toll : std::int16_t{},
                               obstacles.breakable.at(cell) == Tile::solid ? shooting_toll : std::int16_t{}});
    }
    const Tile under = obstacles.tiles.at({feet.column, feet.row + 1});
    place.floor = place.open && (is_wall(under) || under == Tile::platform);
    place.trapdoor = place.floor && (under == Tile::platform || (under == Tile::dirt && digs));
    return place;
}

} // namespace

Chart::Chart(const Scene& scene, const Progress& progress, const Survey& survey)
    : columns_(scene.bounds.width / tile_size), rows_(scene.bounds.height / tile_size),
      stature_((survey.body.height + tile_size - 1) / tile_size), places_(static_cast<std::size_t>(index({0, rows_}))) {
    const Obstacles obstacles = obstacles_in(scene, progress, survey);
    const bool digs = survey.digs(progress);
    for (int at = 0; Place & place : places_) {
        place = place_at(cell(at++), stature_, obstacles, digs);
    }
    for (const Cell track : survey.tracks) {
        if (at(track).open) {
            places_[static_cast<std::size_t>(index(track))].track = true;
        }
    }
}

} // namespace signalfire::solver
