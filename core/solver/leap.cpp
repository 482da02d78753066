#include "core/solver/leap.hpp"

namespace signalfire::solver {
namespace {

/// Each phase costs memory for each cell of the map.
constexpr int most_strokes = 48;

} // namespace

Leap::Leap(std::span<const Sample> samples, Fixed speed)
    : ticks_a_tile_(std::max(1, (Fixed(tile_size) / max(speed, Fixed::ratio(1, 4))).round())) {
    // A jump starts at the edge of one tile and ends on the edge of another, which saves more than a tile of flight.
    int across_due = -ticks_a_tile_ / 4;
    int row = 0;
    for (int tick = 0; const Sample& sample : samples) {
        if (tick++ >= across_due) {
            strokes_.push_back(Stroke::across);
            across_due += ticks_a_tile_;
        }
        for (const int reached = Cell::at({0, sample.height}).row; row != reached; row += row < reached ? 1 : -1) {
            strokes_.push_back(row < reached ? Stroke::up : Stroke::down);
        }
        const bool steady = row < 0 && !samples_.empty() && samples_.back().falling == sample.falling;
        top_ = std::max(top_, sample.height);
        samples_.push_back(sample);
        phase_after_.push_back(phases());
        if (steady || phases() >= most_strokes) {
            break;
        }
    }

    plummet_ = phases();
    const int tiles_a_stroke = (samples_.back().falling * ticks_a_tile_).floor() / tile_size;
    strokes_.push_back(Stroke::across);
    strokes_.insert(strokes_.end(), static_cast<std::size_t>(std::clamp(tiles_a_stroke, 1, 8)), Stroke::down);

    crest_ = static_cast<int>(std::ranges::find(strokes_, Stroke::down) - strokes_.begin());
    crest_ -= stroke(crest_ - 1) == Stroke::across ? 1 : 0;
}

int Leap::rise_left(Fixed falling) const {
    return falling < 0 ? top_ - samples_[sample_at(falling)].height : 0;
}

int Leap::phase_at(int feet, Fixed falling) const {
    // The jump may have begun part of the way up a tile, so the rows that it has left are counted afresh.
    const int ups = row_of_feet(feet) - row_of_feet(feet - rise_left(falling));
    int phase = phase_after_[sample_at(falling)];
    while (phase > 0 && ups_from(phase) < ups) {
        --phase;
    }
    while (ups_from(phase) > ups) {
        ++phase;
    }
    return phase;
}

std::size_t Leap::sample_at(Fixed falling) const {
    const auto found = std::ranges::find_if(samples_, [&](const Sample& sample) { return sample.falling >= falling; });
    return std::min(static_cast<std::size_t>(found - samples_.begin()), samples_.size() - 1);
}

int Leap::ups_from(int phase) const {
    return static_cast<int>(std::count(strokes_.begin() + phase, strokes_.end(), Stroke::up));
}

} // namespace signalfire::solver
