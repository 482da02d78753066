#include "core/world/ground.hpp"

namespace signalfire {
namespace {

/// Calls `visit(box, one_way)` for each wall, platform and solid in `area`.
template <typename Visit>
void each_obstacle(const Ground& ground, const Box& area, Visit visit) {
    for_each_cell(area, [&](Cell cell) {
        const Tile tile = ground.tiles.at(cell);
        if (is_wall(tile) || tile == Tile::platform) {
            visit(cell.box(), tile == Tile::platform);
        }
    });
    ground.solids.each_in(area, [&](const Solid& solid) { visit(solid.box, solid.one_way); });
}

} // namespace

// In both directions, an obstacle that the box already overlaps does not hold it, so that nothing can get stuck.

int Ground::room_across(const Box& box, int pixels) const {
    const bool rightward = pixels > 0;
    int room = std::min(std::abs(pixels), std::max(0, rightward ? bounds.right() - box.right() : box.x - bounds.x));
    if (room > 0) {
        const Box swept{rightward ? box.right() : box.x - room, box.y, room, box.height};
        each_obstacle(*this, swept, [&](const Box& obstacle, bool one_way) {
            const int gap = rightward ? obstacle.x - box.right() : box.x - obstacle.right();
            if (!one_way && gap >= 0) {
                room = std::min(room, gap);
            }
        });
    }
    return rightward ? room : -room;
}

int Ground::room_down(const Box& box, int pixels, Platforms platforms) const {
    const bool downward = pixels > 0;
    int room = std::abs(pixels);
    if (room > 0) {
        const Box swept{box.x, downward ? box.bottom() : box.y - room, box.width, room};
        each_obstacle(*this, swept, [&](const Box& obstacle, bool one_way) {
            const int gap = downward ? obstacle.y - box.bottom() : box.y - obstacle.bottom();
            if ((!one_way || (downward && platforms == Platforms::bear)) && gap >= 0) {
                room = std::min(room, gap);
            }
        });
    }
    return downward ? room : -room;
}

bool Ground::blocks(const Box& box) const {
    bool blocked = box.x < bounds.x || box.right() > bounds.right();
    each_obstacle(*this, box, [&](const Box&, bool one_way) { blocked = blocked || !one_way; });
    return blocked;
}

std::optional<Fixed> Ground::cast(Vec2 from, Vec2 path) const {
    // A long path is walked in pieces of a tile, so that its cost goes by its length and not by the area it spans.
    const int pieces = max(magnitude(path.x), magnitude(path.y)).floor() / tile_size + 1;
    std::optional<Fixed> first;
    Point start = from.floor();
    for (int piece = 1; piece <= pieces && !first; ++piece) {
        const Point end = (piece == pieces ? from + path : from + path * Fixed::ratio(piece, pieces)).floor();
        each_obstacle(*this, Box::spanning(start, end), [&](const Box& obstacle, bool one_way) {
            const auto entry = one_way ? std::nullopt : entry_into(obstacle, from, path);
            if (entry && (!first || *entry < *first)) {
                first = entry;
            }
        });
        start = end;
    }
    return first;
}

} // namespace signalfire
