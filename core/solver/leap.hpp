// Leap: the player's longest jump and the fall after it, measured in the game and told in whole tiles.
#pragma once

#include "core/world/tiles.hpp"

#include <span>

namespace signalfire::solver {

/// The row that the feet are in. A thing that stands on a tile is in the row above it.
constexpr int row_of_feet(int y) {
    return Cell::at({0, y - 1}).row;
}

class Leap {
public:
    /// The player after one tick of the jump.
    struct Sample {
        int height = 0; ///< Above where it began.
        Fixed falling;  ///< Pixels a tick.
    };

    /// In the order of time: a tile up, a tile down, or the time in which to go a tile left or right.
    enum class Stroke { up, down, across };

    /// `samples` begin with the tick of the jump. `speed` is sideways, in pixels a tick.
    Leap(std::span<const Sample> samples, Fixed speed);

    /// A phase of the jump is the index of the stroke that comes next.
    int phases() const { return static_cast<int>(strokes_.size()); }
    Stroke stroke(int phase) const { return strokes_[static_cast<std::size_t>(phase)]; }

    /// Where a jump that is cut short goes on, and where a step off a ledge begins.
    int crest() const { return crest_; }
    /// The strokes from here repeat for as long as the fall lasts.
    int plummet() const { return plummet_; }

    int ticks_a_tile() const { return ticks_a_tile_; }

    /// How much higher the player can get, at this speed of fall.
    int rise_left(Fixed falling) const;
    int phase_at(int feet, Fixed falling) const;

private:
    std::size_t sample_at(Fixed falling) const;
    int ups_from(int phase) const;

    std::vector<Sample> samples_;
    std::vector<int> phase_after_; ///< Each sample.
    std::vector<Stroke> strokes_;
    int ticks_a_tile_;
    int top_ = 0;
    int crest_ = 0;
    int plummet_ = 0;
};

} // namespace signalfire::solver
