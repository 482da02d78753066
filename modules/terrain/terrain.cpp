// Terrain: owns the tiles. Spikes hurt the player, and blasts dig through dirt.
#include "core/bus/module.hpp"
#include "core/config/units.hpp"
#include "core/events/combat.hpp"
#include "core/events/tick.hpp"

namespace signalfire::terrain {
namespace {

struct Tuning {
    Count<0, 9999> spike_damage;
    Count<1, tile_size> spike_height;
};
BOOST_DESCRIBE_STRUCT(Tuning, (), (spike_damage, spike_height))

bool touches_spikes(const TileGrid& tiles, const Box& box, int spike_height) {
    bool touches = false;
    for_each_cell(box, [&](Cell cell) {
        touches = touches || (tiles.at(cell) == Tile::spikes &&
                              box.overlaps(Box::standing(cell.box().feet(), {tile_size, spike_height})));
    });
    return touches;
}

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
    auto& tiles = m.on_reset([](const Reset& reset) { return reset.level->tiles; });

    m.on<Tick>([&](const Tick& tick) { tick.tiles = &tiles; });
    m.on<Strike>([&](const Strike& world) {
        if (world.player != nullptr && touches_spikes(tiles, world.player->box, tuning.spike_height)) {
            hit({world.player->id, id, "spikes", "spikes", tuning.spike_damage, world.player->box.centre()});
        }
    });
    m.on<Blasted>([&](const Blasted& blast) {
        if (const int cells = blast.digs ? dig(tiles, blast.at, blast.radius) : 0; cells > 0) {
            dug({blast.at, cells});
        }
    });
}

} // namespace signalfire::terrain
