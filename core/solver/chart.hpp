// Chart: for each cell, what it is like to have the player's feet there, as the world now stands.
#pragma once

#include "core/solver/survey.hpp"

namespace signalfire::solver {

struct Place {
    bool open = false;     ///< There is room for the player, or it can make some.
    bool floor = false;    ///< The player can stand here,
    bool trapdoor = false; ///< and can go down through what it stands on.
    bool track = false;    ///< A lift passes underfoot.
    std::int16_t toll = 0; ///< What it costs to come in, in ticks: for spikes, digging or shooting a way.
};

class Chart {
public:
    Chart(const Scene& scene, const Progress& progress, const Survey& survey);

    /// Every cell has an index, from 0 to size() - 1. The chart has some rows of sky above the map.
    int size() const { return static_cast<int>(places_.size()); }
    bool contains(Cell cell) const {
        return cell.column >= 0 && cell.column < columns_ && cell.row >= -sky_rows && cell.row < rows_;
    }
    int index(Cell cell) const { return (cell.row + sky_rows) * columns_ + cell.column; }
    Cell cell(int index) const { return {index % columns_, index / columns_ - sky_rows}; }

    /// Closed outside the chart.
    Place at(Cell cell) const { return contains(cell) ? places_[static_cast<std::size_t>(index(cell))] : Place{}; }

    /// How many cells the player is tall.
    int stature() const { return stature_; }

private:
    static constexpr int sky_rows = 8;

    int columns_;
    int rows_;
    int stature_;
    std::vector<Place> places_;
};

} // namespace signalfire::solver
