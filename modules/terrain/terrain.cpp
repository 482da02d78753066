// Terrain: owns the tiles. Spikes hurt the player, and blasts dig through dirt.
#include "core/bus/module.hpp"
#include "core/config/units.hpp"
#include "core/events/combat.hpp"
#include "core/events/frame.hpp"
#include "core/events/tick.hpp"
#include "core/level/back_walls.hpp"
#include "core/level/theme.hpp"
#include "modules/terrain/look.hpp"
#include "modules/terrain/spikes.hpp"

namespace signalfire::terrain {
namespace {

struct Tuning {
    Count<0, 9999> spike_damage;
    Count<1, tile_size> spike_height;
};
BOOST_DESCRIBE_STRUCT(Tuning, (), (spike_damage, spike_height))

struct State {
    TileGrid tiles{};
    BackWalls back_walls{}; ///< Only for drawing, as is the theme.
    std::size_t theme = 0;
};

/// Returns how many cells it has cleared.
int dig(TileGrid& tiles, Point centre, int radius) {
    int cleared = 0;
    for_each_cell(Box::around(centre, {1, 1}).grown(radius), [&](Cell cell) {
        if (tiles.at(cell) == Tile::dirt && within(centre, cell.box().centre(), radius)) {
            tiles.set(cell, Tile::empty);
            ++cleared;
        }
    });
    return cleared;
}

} // namespace

void wire(Module& m) {
    const auto& tuning = m.tuning<Tuning>();
    const auto& hit = m.publisher<Hit>();
    const auto& dug = m.publisher<Dug>();
    const auto& id = m.keep(m.ids().next());
    const auto& looks = m.keep(load_looks(m));
    auto& state = m.on_reset([](const Reset& reset) {
        const Level& level = *reset.level;
        return State{level.tiles, back_walls_of(level), theme_index(level.theme)};
    });

    m.on<Tick>([&](const Tick& tick) { tick.tiles = &state.tiles; });
    m.on<Strike>([&](const Strike& world) {
        if (world.player != nullptr && touches_spikes(state.tiles, world.player->box, tuning.spike_height)) {
            hit({world.player->id, id, "spikes", "spikes", tuning.spike_damage, world.player->box.centre()});
        }
    });
    m.on<Blasted>([&](const Blasted& blast) {
        if (const int cells = blast.digs ? dig(state.tiles, blast.at, blast.radius) : 0; cells > 0) {
            dug({blast.at, cells});
        }
    });
    m.on<Draw>([&](const Draw& frame) { draw(frame.canvas, state.tiles, state.back_walls, looks[state.theme]); });
}

} // namespace signalfire::terrain
