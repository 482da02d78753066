// Field: about how many ticks it takes to reach a destination, from each cell and each phase of a jump.
//
// It is a guide and no more: whatever the search makes of it is played out in the real game.
#pragma once

#include "core/solver/chart.hpp"

#include <queue>

namespace signalfire::solver {

/// Where the player is, as the field sees it.
struct Stance {
    static constexpr int standing = -1;
    static constexpr int riding = -2;

    Cell cell;
    int phase = standing; ///< Of the Leap, or one of those two.
};

struct Destination {
    Stance stance;
    int cost = 0; ///< What is still to pay once there.
    int errand = 0;
};

class Field {
public:
    static constexpr int unreachable = 1'000'000'000;
    /// What it costs to suppose that a jump goes a tile further or higher than it seems to.
    static constexpr int wish = 20'000;

    /// The chart and the leap must outlast the field. What costs `horizon` or more may be left as unreachable.
    Field(const Chart& chart, const Leap& leap, std::span<const Destination> destinations, int horizon = unreachable);

    int cost(Stance from) const { return chart_->contains(from.cell) ? costs_[index(from)] : unreachable; }

    struct Route {
        std::vector<Cell> cells;
        Stance end;
        int errand = 0;
    };
    /// The stance must not be unreachable.
    Route route(Stance from) const;

private:
    std::size_t index(Stance stance) const {
        const int place = chart_->index(stance.cell) * stances_ + stance.phase - Stance::riding;
        return static_cast<std::size_t>(place);
    }
    Stance stance(int index) const { return {chart_->cell(index / stances_), index % stances_ + Stance::riding}; }

    // Each of these offers the ways into the stance that is being settled.
    void offer(Stance from, int ticks);
    void offer_ways_to_stand(Cell cell);
    void offer_ways_to_ride(Cell cell);
    void offer_ways_to_fly(Stance to);
    void offer_stroke(Cell cell, int phase);
    void offer_ways_to_crest(Cell cell);
    bool can_hop(Cell from, Cell to) const;

    const Chart* chart_;
    const Leap* leap_;
    int stances_; ///< In each cell.
    std::vector<int> costs_;
    std::vector<int> next_; ///< The index of the next stance on the way, or else ~errand.
    int settling_ = 0;
    std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> frontier_; ///< Cost, then index.
};

} // namespace signalfire::solver
