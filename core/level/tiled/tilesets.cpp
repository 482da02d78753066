#include "core/level/tiled/tilesets.hpp"

#include "core/level/tiled/cells.hpp"
#include "core/level/tiled/properties.hpp"

#include <fmt/core.h>

namespace signalfire::tiled {
namespace {

constexpr int largest = level_limits::coordinate;

/// From "topleft", "bottom", "center" and so on.
Offset anchor_of(std::string_view alignment) {
    if (alignment == "unspecified") {
        return {0, 1};
    }
    const auto fraction = [](bool at_start, bool at_end) { return at_start ? 0 : at_end ? 1 : 0.5; };
    return {fraction(alignment.ends_with("left"), alignment.ends_with("right")),
            fraction(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

TileEntry read_tile(const Element& tile) {
    const Element image = tile.child("image");
    const auto extent = [&](const char* side) {
        return tile.integer(side, 0, largest, image.integer(side, 0, largest, 0));
    };
    TileEntry entry{
        tile,
        kind_of(tile),
        {},
        image,
        {tile.integer("x", 0, largest, 0), tile.integer("y", 0, largest, 0), extent("width"), extent("height")}};
    read_properties(tile, entry.properties);
    return entry;
}

Tileset read_tileset(const Element& element) {
    const Element offset = element.child("tileoffset");
    Tileset tileset{
        .element = element,
        .image = element.child("image"),
        .tile_size = {element.integer("tilewidth", 0, largest), element.integer("tileheight", 0, largest)},
        .margin = element.integer("margin", 0, largest, 0),
        .spacing = element.integer("spacing", 0, largest, 0),
        .offset = {offset.number("x", 0), offset.number("y", 0)},
        .anchor = anchor_of(element.text("objectalignment", "unspecified")),
        .fills_cell = element.text("tilerendersize") == "grid",
        .keeps_shape = element.text("fillmode") == "preserve-aspect-fit",
        .tiles = {},
    };
    for (const Element& tile : element.children("tile")) {
        tileset.tiles.emplace(tile.integer("id", 0, gid_mask), read_tile(tile));
    }
    return tileset;
}

} // namespace

const TileEntry* TileRef::entry() const {
    const auto found = tileset->tiles.find(id);
    return found == tileset->tiles.end() ? nullptr : &found->second;
}

Size TileRef::size() const {
    const TileEntry* own = entry();
    return own != nullptr && own->source.size() != Size{} ? own->source.size() : tileset->tile_size;
}

TileRef Tilesets::find(const Element& owner, std::uint32_t gid, const Element& user) {
    gid &= gid_mask;
    ByFirstGid& list = listed_in(owner);
    const auto after = list.upper_bound(gid);
    if (after == list.begin()) {
        user.refuse(fmt::format("tile {} is in none of the tilesets", gid));
    }
    auto& [first_gid, listed] = *std::prev(after);
    if (listed.tileset == nullptr) {
        listed.tileset = &load(listed.element);
    }
    return {listed.tileset, static_cast<int>(gid - first_gid)};
}

Tilesets::ByFirstGid& Tilesets::listed_in(const Element& owner) {
    const auto [place, is_new] = lists_.try_emplace(owner);
    if (is_new) {
        for (const Element& tileset : owner.children("tileset")) {
            place->second.emplace(tileset.integer("firstgid", 1, gid_mask), Listed{tileset});
        }
    }
    return place->second;
}

const Tileset& Tilesets::load(const Element& listed) {
    const Element element = listed.has("source") ? documents_.follow(listed, "source", "tileset") : listed;
    if (!tilesets_.contains(element)) {
        tilesets_.emplace(element, read_tileset(element));
    }
    return tilesets_.at(element);
}

} // namespace signalfire::tiled
