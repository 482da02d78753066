// Terrain in words: the names of its layers, and the rows of letters that traces and tests write.
#pragma once

#include "core/world/tiles.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace signalfire {

/// In the order of Tile: empty, solid, platform, spikes, dirt.
inline constexpr std::string_view tile_letters = ".#=^%";

constexpr char letter_of(Tile tile) {
    return tile_letters[static_cast<std::size_t>(tile)];
}

/// Nothing for a letter that stands for no tile.
constexpr std::optional<Tile> tile_of(char letter) {
    const std::size_t place = tile_letters.find(letter);
    return place == std::string_view::npos ? std::nullopt : std::optional(static_cast<Tile>(place));
}

/// The tile that a layer of this name paints, in any letter case. Tile::empty if the layer is not terrain.
Tile terrain_named(std::string_view layer);

/// One string a row.
std::vector<std::string> sketch_of(const TileGrid& tiles);

/// Throws InputError, naming `where`, for ragged rows, other letters, or a size past the limits.
TileGrid tiles_from_sketch(std::span<const std::string_view> rows, std::string_view where);

} // namespace signalfire
