// TileGrid: the terrain, one Tile a cell.
#pragma once

#include "core/world/geometry.hpp"

#include <cstdint>
#include <memory>
#include <vector>

namespace signalfire {

inline constexpr int tile_size = 16;

enum class Tile : std::uint8_t { empty, solid, platform, spikes, dirt };

/// Whether a tile stops bodies and shots from every side.
constexpr bool is_wall(Tile tile) {
    return tile == Tile::solid || tile == Tile::dirt;
}

struct Cell {
    int column = 0;
    int row = 0;

    static constexpr Cell at(Point pixel) {
        static_assert(tile_size == 1 << 4);
        return {pixel.x >> 4, pixel.y >> 4};
    }
    constexpr Box box() const { return {column * tile_size, row * tile_size, tile_size, tile_size}; }

    friend constexpr bool operator==(Cell, Cell) = default;
};

/// Calls `visit(Cell)` for each cell that `area` overlaps, row by row.
template <typename Visit>
void for_each_cell(const Box& area, Visit visit) {
    const Cell first = Cell::at(area.corner());
    const Cell last = Cell::at({area.right() - 1, area.bottom() - 1});
    for (int row = first.row; row <= last.row; ++row) {
        for (int column = first.column; column <= last.column; ++column) {
            visit(Cell{column, row});
        }
    }
}

/// Copies share their cells until one is changed, so a snapshot costs the same on any map.
class TileGrid {
public:
    TileGrid() = default;
    TileGrid(int columns, int rows)
        : columns_(columns), rows_(rows), cells_(std::make_shared<std::vector<Tile>>(index({0, rows}))) {}

    int columns() const { return columns_; }
    int rows() const { return rows_; }
    Box bounds() const { return {0, 0, columns_ * tile_size, rows_ * tile_size}; }

    bool contains(Cell cell) const {
        return cell.column >= 0 && cell.column < columns_ && cell.row >= 0 && cell.row < rows_;
    }
    /// Empty outside the map.
    Tile at(Cell cell) const { return contains(cell) ? (*cells_)[index(cell)] : Tile::empty; }

    /// The cell must be inside the map.
    void set(Cell cell, Tile tile) {
        if (cells_.use_count() > 1) {
            cells_ = std::make_shared<std::vector<Tile>>(*cells_);
        }
        (*cells_)[index(cell)] = tile;
    }

    /// Whether `area` overlaps a cell whose tile passes `test`.
    template <typename Test>
    bool any_in(const Box& area, Test test) const {
        bool found = false;
        for_each_cell(area, [&](Cell cell) { found = found || test(at(cell)); });
        return found;
    }

private:
    std::size_t index(Cell cell) const {
        return static_cast<std::size_t>(cell.row) * static_cast<std::size_t>(columns_) +
               static_cast<std::size_t>(cell.column);
    }

    int columns_ = 0;
    int rows_ = 0;
    std::shared_ptr<std::vector<Tile>> cells_;
};

} // namespace signalfire
