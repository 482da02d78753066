// Tilesets: from a tile id to the tile's kind, properties and picture.
#pragma once

#include "core/level/offset.hpp"
#include "core/level/tiled/document.hpp"

namespace signalfire::tiled {

/// What a tileset says about one of its tiles.
struct TileEntry {
    Element element;
    std::string_view kind;
    Properties properties;
    Element image; ///< Only in a collection of images.
    Box source;    ///< The part of that image; of no size if the file does not say.
};

struct Tileset {
    Element element;
    Element image; ///< Only for a sheet.
    Size tile_size;
    int margin = 0;
    int spacing = 0;
    Offset offset;            ///< By which its tiles are drawn out of place.
    Offset anchor;            ///< Of a tile object, in fractions of its size from the top left.
    bool fills_cell = false;  ///< Whether its tiles are drawn at the size of the map's cells.
    bool keeps_shape = false; ///< Whether they then keep their proportions.
    std::map<int, TileEntry> tiles;
};

struct TileRef {
    const Tileset* tileset = nullptr;
    int id = 0;

    /// Null for a tile that the tileset does not single out.
    const TileEntry* entry() const;
    Size size() const;
};

/// A level's tilesets. Each is read only when a tile is asked for, so terrain needs none of them.
class Tilesets {
public:
    explicit Tilesets(Documents& documents) : documents_(documents) {}

    /// The tile that `gid` means in `owner`, which is a map or a template. An error names `user`.
    TileRef find(const Element& owner, std::uint32_t gid, const Element& user);

private:
    struct Listed {
        Element element;
        const Tileset* tileset = nullptr;
    };
    using ByFirstGid = std::map<std::uint32_t, Listed>;

    ByFirstGid& listed_in(const Element& owner);
    const Tileset& load(const Element& listed);

    Documents& documents_;
    std::map<Element, ByFirstGid> lists_;
    std::map<Element, Tileset> tilesets_;
};

} // namespace signalfire::tiled
