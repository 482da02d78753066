#include "core/level/sketch.hpp"

#include "core/level/limits.hpp"
#include "core/text/error.hpp"

#include <fmt/core.h>

#include <array>

namespace signalfire {

Tile terrain_named(std::string_view layer) {
    constexpr std::array<std::pair<std::string_view, Tile>, 4> names{
        {{"solid", Tile::solid}, {"platform", Tile::platform}, {"spikes", Tile::spikes}, {"dirt", Tile::dirt}}};
    const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
    for (const auto& [name, tile] : names) {
        if (std::ranges::equal(layer, name, {}, lower)) {
            return tile;
        }
    }
    return Tile::empty;
}

std::vector<std::string> sketch_of(const TileGrid& tiles) {
    std::vector<std::string> rows;
    for (int row = 0; row < tiles.rows(); ++row) {
        std::string& letters = rows.emplace_back();
        for (int column = 0; column < tiles.columns(); ++column) {
            letters += letter_of(tiles.at({column, row}));
        }
    }
    return rows;
}

TileGrid tiles_from_sketch(std::span<const std::string_view> rows, std::string_view where) {
    check_map_size(rows.empty() ? 0 : std::ssize(rows.front()), std::ssize(rows), where);
    TileGrid tiles(static_cast<int>(rows.front().size()), static_cast<int>(rows.size()));
    for (int row = 0; const std::string_view letters : rows) {
        if (std::ssize(letters) != tiles.columns() || letters.find_first_not_of(tile_letters) != letters.npos) {
            throw InputError(where, fmt::format("row {} of the tiles must be {} letters out of '{}'", row,
                                                tiles.columns(), tile_letters));
        }
        for (int column = 0; const char letter : letters) {
            tiles.set({column++, row}, *tile_of(letter));
        }
        ++row;
    }
    return tiles;
}

} // namespace signalfire
