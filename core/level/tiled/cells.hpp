// The tile ids of a tile layer, from any of Tiled's encodings.
#pragma once

#include "core/level/decoration.hpp"
#include "core/level/tiled/document.hpp"

namespace signalfire::tiled {

/// What is left of a tile id without its four flag bits.
inline constexpr std::uint32_t gid_mask = Impression::number_mask;

struct Cells {
    Box bounds;                      ///< In cells.
    std::vector<std::uint32_t> gids; ///< Row by row. 0 is empty.

    /// Calls `visit(Point cell, std::uint32_t gid)` for each cell that holds a tile.
    template <typename Visit>
    void for_each_painted(Visit visit) const {
        auto gid = gids.begin();
        for (int y = bounds.y; y < bounds.bottom(); ++y) {
            for (int x = bounds.x; x < bounds.right(); ++x, ++gid) {
                if ((*gid & gid_mask) != 0) {
                    visit(Point{x, y}, *gid);
                }
            }
        }
    }
};

/// The cells are paid for out of `allowance` before any is decoded.
Cells read_cells(const Element& layer, bool infinite, Allowance& allowance);

/// The smallest box that covers both. A box of no size covers nothing.
Box covering(const Box& a, const Box& b);

} // namespace signalfire::tiled
