// A map's decoration, from its image layers and from the tile layers that are not terrain.
#pragma once

#include "core/level/tiled/cells.hpp"
#include "core/level/tiled/layers.hpp"
#include "core/level/tiled/stamps.hpp"

namespace signalfire::tiled {

class DecorationReader {
public:
    /// `cell` is the size of the map's cells, in its own pixels.
    DecorationReader(Element map, Size cell, Tilesets& tilesets)
        : map_(map), scale_(Offset{tile_size, tile_size} / Offset::of(cell)), tilesets_(tilesets), cutter_(cell) {}

    void add_tiles(const Layer& layer, const Cells& cells, bool in_front);
    void add_image(const Layer& layer, bool in_front);

    /// All that was added, moved by `shift` of the game's pixels, for a level with that terrain. Null if there is
    /// nothing to see.
    std::shared_ptr<const Decoration> finish(Point shift, const TileGrid& terrain);

private:
    DecorationLayer styled(const Layer& layer, bool in_front) const;
    Impression impression_of(std::uint32_t gid, const Element& user);

    Element map_;
    Offset scale_;
    Tilesets& tilesets_;
    StampCutter cutter_;
    std::map<const Tileset*, std::map<int, std::uint32_t>> numbers_; ///< Of the stamps, by tile.
    Decoration decoration_;
};

} // namespace signalfire::tiled
