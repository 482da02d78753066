#include "modules/scenery/openings.hpp"

#include "core/draw/drawn_terrain.hpp"

namespace signalfire::scenery {
namespace {

/// Narrower strips would save few more pixels, at the price of more quads.
constexpr int strip_width = 80;

/// The rock's own edge is ragged, and hides nothing for sure.
constexpr int ragged_edge = tile_size / 2;

} // namespace

void for_each_opening(const TileGrid& tiles, const Box& view, const std::function<void(const Box&)>& visit) {
    for (int x = 0; x < view.width; x += strip_width) {
        Box opening{x, 0, strip_width, 0};
        for (int y = 0; y < view.height; y += ragged_edge) {
            if (!is_all_rock(tiles, Box{x, y, strip_width, ragged_edge}.moved(view.corner()).grown(ragged_edge))) {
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
