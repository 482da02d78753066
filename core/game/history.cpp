#include "core/game/history.hpp"

namespace signalfire {
namespace {
constexpr Ticks between_snapshots{30};
}

void History::clear() {
    used_ = 0;
    length_ = {};
    interrupt();
}

void History::record(Simulation& simulation, const Controls& controls, Ticks reach) {
    if (std::exchange(interrupted_, false) || stretches_[used_ - 1].length() >= between_snapshots) {
        start_stretch(simulation, reach);
    }
    stretches_[used_ - 1].steps.push_back({controls, simulation.bus().next_seq()});
    ++length_;
}

void History::start_stretch(const Simulation& simulation, Ticks reach) {
    while (used_ > 0 && length_ - stretches_.front().length() >= reach) {
        length_ = length_ - stretches_.front().length();
        std::ranges::rotate(stretches_, stretches_.begin() + 1);
        --used_;
    }
    if (used_ == stretches_.size()) {
        stretches_.emplace_back();
    }
    Stretch& stretch = stretches_[used_++];
    stretch.steps.clear();
    simulation.save(stretch.start);
}

Ticks History::distance_to(Seq seq) const {
    Ticks distance;
    for (std::size_t stretch = used_; stretch-- > 0;) {
        const auto& steps = stretches_[stretch].steps;
        for (std::size_t step = steps.size(); step-- > 0;) {
            ++distance;
            if (steps[step].first_seq.value - 1 <= seq.value) {
                return distance;
            }
        }
    }
    return distance;
}

Seq History::go_back(Simulation& simulation, Ticks ticks) {
    length_ = length_ - ticks;
    for (; ticks > stretches_[used_ - 1].length(); --used_) {
        ticks = ticks - stretches_[used_ - 1].length();
    }
    auto& [start, steps] = stretches_[used_ - 1];
    const std::size_t kept = steps.size() - static_cast<std::size_t>(ticks.count);
    const Seq last_standing{steps[kept].first_seq.value - 1};
    steps.resize(kept);

    // The events get the numbers that they had, so that the causes which modules keep still name the right ones.
    const Seq present = simulation.bus().next_seq();
    simulation.restore(start);
    simulation.muted([&, &again = steps] {
        for (const Step& step : again) {
            simulation.bus().set_next_seq(step.first_seq);
            simulation.advance(step.controls);
        }
    });
    simulation.bus().set_next_seq(present);

    used_ -= kept == 0 ? 1 : 0;
    interrupt();
    return last_standing;
}

} // namespace signalfire
