// Dijkstra's algorithm, backwards from the destinations.
#include "core/solver/field.hpp"

namespace signalfire::solver {
namespace {

constexpr int jumping_ticks = 8;
constexpr int dropping_ticks = 12;
constexpr int riding_ticks = 14; ///< A tile.
constexpr int waiting_ticks = 150;
/// A jump from just beyond a ledge goes a tile further, but may not come off.
constexpr int daring_ticks = 3000;

/// From how many cells away a lift can be boarded.
constexpr int hop_across = 4;
constexpr int hop_up = 2;
constexpr int hop_down = 4;

constexpr Cell beside(Cell cell, int columns, int rows) {
    return {cell.column + columns, cell.row + rows};
}

} // namespace

Field::Field(const Chart& chart, const Leap& leap, std::span<const Destination> destinations, int horizon)
    : chart_(&chart), leap_(&leap), stances_(leap.phases() - Stance::riding),
      costs_(static_cast<std::size_t>(chart.size()) * static_cast<std::size_t>(stances_), unreachable),
      next_(costs_.size()) {
    for (const auto& [stance, cost, errand] : destinations) {
        if (const std::size_t at = index(stance); cost < costs_[at]) {
            costs_[at] = cost;
            next_[at] = ~errand;
            frontier_.push(static_cast<std::uint64_t>(cost) << 32 | at);
        }
    }
    while (!frontier_.empty() && static_cast<int>(frontier_.top() >> 32) < horizon) {
        const std::uint64_t nearest = frontier_.top();
        frontier_.pop();
        settling_ = static_cast<int>(nearest & UINT32_MAX);
        if (costs_[static_cast<std::size_t>(settling_)] != static_cast<int>(nearest >> 32)) {
            continue;
        }
        if (const Stance to = stance(settling_); to.phase == Stance::standing) {
            offer_ways_to_stand(to.cell);
        } else if (to.phase == Stance::riding) {
            offer_ways_to_ride(to.cell);
        } else {
            offer_ways_to_fly(to);
        }
    }
    frontier_ = {};
}

Field::Route Field::route(Stance from) const {
    Route route;
    int at = static_cast<int>(index(from));
    for (; at >= 0; at = next_[static_cast<std::size_t>(at)]) {
        route.end = stance(at);
        route.cells.push_back(route.end.cell);
    }
    route.errand = ~at;
    return route;
}

void Field::offer(Stance from, int ticks) {
    const Place place = chart_->at(from.cell);
    if (!(from.phase == Stance::standing ? place.floor : from.phase == Stance::riding ? place.track : place.open)) {
        return;
    }
    const std::size_t at = index(from);
    const int cost = costs_[static_cast<std::size_t>(settling_)] + ticks;
    if (cost < costs_[at]) {
        costs_[at] = cost;
        next_[at] = settling_;
        frontier_.push(static_cast<std::uint64_t>(cost) << 32 | at);
    }
}

void Field::offer_ways_to_stand(Cell cell) {
    for (const int side : {-1, 1}) {
        offer({beside(cell, side, 0)}, leap_->ticks_a_tile() + chart_->at(cell).toll);
    }
    for (int phase = leap_->crest(); phase < leap_->phases(); ++phase) {
        offer({cell, phase}, 1);
    }
    offer({cell, Stance::riding}, 1);
}

void Field::offer_ways_to_ride(Cell cell) {
    const int toll = chart_->at(cell).toll;
    for (int rows = -hop_down; rows <= hop_up; ++rows) {
        for (int columns = -hop_across; columns <= hop_across; ++columns) {
            const Cell from = beside(cell, columns, rows);
            if (std::abs(rows) <= 1 && std::abs(columns) <= 1) {
                offer({from, Stance::riding}, toll + riding_ticks * (rows != 0 && columns != 0 ? 3 : 2) / 2);
            }
            if (const Place place = chart_->at(from); (place.floor || place.track) && can_hop(from, cell)) {
                // Dearer by the tile than riding, so that the place to wait is the one that is nearest the track.
                const int ticks = toll + waiting_ticks + 2 * riding_ticks * (std::abs(rows) + std::abs(columns));
                offer({from, Stance::standing}, ticks);
                offer({from, Stance::riding}, ticks);
            }
        }
    }
}

bool Field::can_hop(Cell from, Cell to) const {
    while (from != to) {
        if (from.row > to.row) {
            --from.row;
        } else if (from.column != to.column) {
            from.column += from.column < to.column ? 1 : -1;
        } else if (const Place place = chart_->at(from); place.floor && !place.trapdoor) {
            return false;
        } else {
            ++from.row;
        }
        if (const Place place = chart_->at(from); !place.open || place.toll > 0) {
            return false;
        }
    }
    return true;
}

void Field::offer_ways_to_fly(Stance to) {
    if (to.phase == 0) {
        offer({to.cell, Stance::standing}, jumping_ticks);
        offer({to.cell, Stance::riding}, jumping_ticks);
        for (const int side : {-1, 1}) {
            offer({beside(to.cell, side, 0), Stance::standing}, daring_ticks + chart_->at(to.cell).toll);
        }
    } else {
        offer_stroke(to.cell, to.phase - 1);
    }
    if (to.phase == leap_->plummet()) {
        offer_stroke(to.cell, leap_->phases() - 1);
    }
    if (to.phase == leap_->crest()) {
        offer_ways_to_crest(to.cell);
    }
}

void Field::offer_stroke(Cell cell, int phase) {
    const int toll = chart_->at(cell).toll;
    switch (leap_->stroke(phase)) {
    case Leap::Stroke::up:
        offer({beside(cell, 0, 1), phase}, 1 + toll);
        break;
    case Leap::Stroke::down:
        if (!chart_->at(beside(cell, 0, -1)).floor) {
            offer({beside(cell, 0, -1), phase}, 1 + toll);
        }
        break;
    case Leap::Stroke::across:
        for (const int side : {-1, 0, 1}) {
            offer({beside(cell, side, 0), phase}, leap_->ticks_a_tile() + (side == 0 ? 0 : toll));
        }
    }
}

void Field::offer_ways_to_crest(Cell cell) {
    const int toll = chart_->at(cell).toll;
    const int crest = leap_->crest();
    for (int phase = 0; phase < crest; ++phase) {
        offer({cell, phase}, 1);
    }
    for (const int side : {-1, 1}) {
        offer({beside(cell, side, 0), Stance::standing}, leap_->ticks_a_tile() + toll);
        offer({beside(cell, side, 0), Stance::riding}, leap_->ticks_a_tile() + toll);
        offer({beside(cell, side, 0), crest}, wish + toll);
    }
    if (const Cell above = beside(cell, 0, -1); chart_->at(above).trapdoor) {
        offer({above, Stance::standing}, dropping_ticks + toll);
    }
    offer({beside(cell, 0, 1), crest}, 2 * wish + toll);
}

} // namespace signalfire::solver
