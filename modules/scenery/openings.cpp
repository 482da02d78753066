#include "modules/scenery/openings.hpp"

#include "core/draw/drawn_terrain.hpp"

namespace signalfire::scenery {
namespace {

/// Narrower strips would save few more pixels, at the price of more quads.
constexpr int strip_width = 80;

/// Outdoors, the rock's edge is ragged, and hides nothing for sure.
constexpr int ragged_edge = tile_size / 2;

bool hides(const Cover& cover, const Box& area) {
    bool hidden = true;
    for_each_cell(area.grown(ragged_edge), [&](Cell cell) {
        hidden = hidden && (drawn_tile(cover.terrain, cell) == Tile::solid || cover.back_walls.at(cell) == Tile::solid);
    });
    return hidden;
}

} // namespace

void for_each_opening(const Cover& cover, const Box& view, const std::function<void(const Box&)>& visit) {
    for (int x = 0; x < view.width; x += strip_width) {
        Box opening{x, 0, strip_width, 0};
        for (int y = 0; y < view.height; y += ragged_edge) {
            if (!hides(cover, Box{x, y, strip_width, ragged_edge}.moved(view.corner()))) {
                opening.height += ragged_edge;
                continue;
            }
            if (opening.height > 0) {
                visit(opening);
            }
            opening = {x, y + ragged_edge, strip_width, 0};
        }
        if (opening.height > 0) {
            visit(opening);
        }
    }
}

} // namespace signalfire::scenery
