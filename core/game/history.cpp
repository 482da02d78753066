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
        start_stretch(simulation);
    }
    stretches_[used_ - 1].steps.push_back({controls, simulation.bus().next_seq()});
    length_ = std::min(length_ + Ticks{1}, reach);
}

History History::latest(Ticks ticks) const {
    History copy;
    copy.length_ = std::clamp(ticks, Ticks{}, length_);
    copy.used_ = stretches_covering(copy.length_);
    const auto kept = std::span(stretches_).first(used_).last(copy.used_);
    copy.stretches_.assign(kept.begin(), kept.end());
    return copy;
}

std::size_t History::stretches_covering(Ticks ticks) const {
    std::size_t count = 0;
    while (ticks > Ticks{}) {
        ticks = ticks - stretches_[used_ - ++count].length();
    }
    return count;
}

void History::start_stretch(const Simulation& simulation) {
    const std::size_t forgotten = used_ - stretches_covering(length_);
    std::ranges::rotate(stretches_, stretches_.begin() + static_cast<std::ptrdiff_t>(forgotten));
    used_ -= forgotten;
    if (used_ == stretches_.size()) {
        stretches_.emplace_back();
    }
    Stretch& stretch = stretches_[used_++];
    if (stretch.start.use_count() != 1) {
        stretch.start = std::make_shared<Snapshot>();
    }
    stretch.steps.clear();
    stretch.steps.reserve(static_cast<std::size_t>(between_snapshots.count));
    simulation.save(*stretch.start);
}

Ticks History::distance_to(Seq seq) const {
    Ticks distance;
    for (std::size_t stretch = used_; stretch-- > 0;) {
        const auto& steps = stretches_[stretch].steps;
        for (std::size_t step = steps.size(); step-- > 0;) {
            ++distance;
            if (steps[step].first_seq.value - 1 <= seq.value) {
                return std::min(distance, length_);
            }
        }
    }
    return length_;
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
    simulation.restore(*start);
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
