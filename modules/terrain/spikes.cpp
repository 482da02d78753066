#include "modules/terrain/spikes.hpp"

namespace signalfire::terrain {
namespace {

Box reach(const Box& cell, Pointing pointing, int length) {
    const int rest = tile_size - length;
    if (pointing == Pointing::up || pointing == Pointing::down) {
        return {cell.x, cell.y + (pointing == Pointing::up ? rest : 0), tile_size, length};
    }
    return {cell.x + (pointing == Pointing::left ? rest : 0), cell.y, length, tile_size};
}

} // namespace

Pointing spikes_point(const TileGrid& tiles, Cell cell) {
    const auto beside = [&](int across, int down) { return tiles.at({cell.column + across, cell.row + down}); };
    if (is_wall(beside(0, 1)) || beside(0, 1) == Tile::platform || cell.row == tiles.rows() - 1) {
        return Pointing::up;
    }
    if (is_wall(beside(0, -1))) {
        return Pointing::down;
    }
    if (is_wall(beside(-1, 0))) {
        return Pointing::right;
    }
    return is_wall(beside(1, 0)) ? Pointing::left : Pointing::up;
}

bool touches_spikes(const TileGrid& tiles, const Box& box, int length) {
    bool touches = false;
    for_each_cell(box, [&](Cell cell) {
        touches = touches || (tiles.at(cell) == Tile::spikes &&
                              box.overlaps(reach(cell.box(), spikes_point(tiles, cell), length)));
    });
    return touches;
}

} // namespace signalfire::terrain
