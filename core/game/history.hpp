// History: the recent past of a run, as a snapshot every half second and the controls of each tick since.
#pragma once

#include "core/game/simulation.hpp"

namespace signalfire {

class History {
public:
    void clear();

    /// Something other than the controls has changed the game, so the next tick needs a snapshot of its own.
    void interrupt() { interrupted_ = true; }

    /// Call between a tick's commands and its phases. What is older than `reach` is forgotten.
    void record(Simulation& simulation, const Controls& controls, Ticks reach);

    /// How far back go_back() can go. It does not depend on where the snapshots fall, and so not on presentation.
    Ticks length() const { return length_; }

    /// A copy that reaches back no further than `ticks`. It shares this one's snapshots.
    History latest(Ticks ticks) const;

    /// How far back the latest tick is that began no later than just after `seq`, or else length().
    Ticks distance_to(Seq seq) const;

    /// Puts the game back by 1 to length() ticks. Returns the last event that still stands.
    Seq go_back(Simulation& simulation, Ticks ticks);

private:
    struct Step {
        Controls controls;
        Seq first_seq;
    };
    struct Stretch {
        std::shared_ptr<Snapshot> start;
        std::vector<Step> steps;

        Ticks length() const { return {static_cast<int>(steps.size())}; }
    };

    /// How many of the latest stretches it takes to cover `ticks`.
    std::size_t stretches_covering(Ticks ticks) const;
    void start_stretch(const Simulation& simulation);

    /// Oldest first. Those from `used_` on are spare, and keep their memory for the next snapshots.
    std::vector<Stretch> stretches_;
    std::size_t used_ = 0;
    Ticks length_;
    bool interrupted_ = true;
};

} // namespace signalfire
