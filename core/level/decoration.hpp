// Decoration: the layers of a map that are only looked at. Places and sizes are in the game's pixels.
#pragma once

#include "core/draw/image.hpp"
#include "core/level/offset.hpp"
#include "core/world/tiles.hpp"

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace signalfire {

/// The picture of a tile, or of an image layer.
struct Stamp {
    struct Frame {
        std::shared_ptr<const Image> image;
        Box source;
        std::int64_t ends_at = 1; ///< In milliseconds from the start of the animation.
    };

    std::vector<Frame> frames; ///< At least one. They loop.
    Offset offset;             ///< From the cell's bottom left corner to the stamp's.
    Offset size;
};

/// A number for a stamp, under flags that are laid out as in Tiled's tile ids.
struct Impression {
    static constexpr std::uint32_t number_mask = 0x0fffffff;
    std::uint32_t bits = 0;

    /// One more than the stamp's place in Decoration::stamps, or 0 for an empty cell.
    constexpr std::uint32_t number() const { return bits & number_mask; }
    constexpr bool mirrored() const { return (bits & 0x80000000) != 0; }
    constexpr bool upside_down() const { return (bits & 0x40000000) != 0; }
    /// With x and y swapped, before the other two flips.
    constexpr bool transposed() const { return (bits & 0x20000000) != 0; }
};

/// A grid of stamps. An image layer is a grid of one cell, which may repeat.
struct DecorationLayer {
    std::string name{};
    bool in_front = false; ///< Of the world.
    Offset corner{};       ///< Of the first cell, while the view is centred on the parallax origin.
    Offset parallax{1, 1};
    Color tint{}; ///< With the opacity.
    Offset cell_size{};
    Size grid{};
    std::vector<Impression> cells{}; ///< Row by row.
    bool repeats_across = false;
    bool repeats_down = false;
    double overhang = 0; ///< The farthest that any stamp reaches outside its cell.
};

/// See back_walls.hpp. Each grid is solid in the cells that it names.
struct BackWalls {
    TileGrid all{};
    TileGrid indoors{}; ///< Of rooms, tunnels and pits, where the terrain is drawn bare.
};

struct Decoration {
    std::vector<Stamp> stamps{};
    std::vector<DecorationLayer> layers{}; ///< Back to front.
    Offset parallax_origin{};
    /// The order in which cells are drawn, which shows where stamps overlap.
    bool right_to_left = false;
    bool bottom_to_top = false;
    BackWalls back_walls{};
};

} // namespace signalfire
