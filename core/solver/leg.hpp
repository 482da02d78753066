// Leg: one attempt at the next objective. It steers a beam, and keeps its plan up to date.
#pragma once

#include "core/solver/beam.hpp"

#include <deque>

namespace signalfire::solver {

class Leg {
public:
    /// All but the runners must outlast the leg.
    Leg(Runners runners, Lookout& lookout, Beam& beam, const Survey& survey, const Setbacks& setbacks);

    enum class Result { going, arrived, failed };
    /// It has arrived once the best runner has completed the mission, or has achieved something and is safe.
    Result step(Effort effort);

    const Runners& runners() const { return front_.runners; }
    /// What it is after, or what it has just achieved.
    const std::optional<EntityId>& errand() const { return errand_; }

private:
    /// All that is needed to go on from one step.
    struct Front {
        Runners runners;
        std::shared_ptr<const Plan> plan{};
        int step = 0;
        int least_work = Field::unreachable; ///< The lowest Runner::work_left under this plan,
        int last_gain = 0;                   ///< and the step that reached it.
        std::optional<int> achieved_at{};
    };

    bool update_plan();
    void note_gain(bool plan_is_new);
    bool has_stalled() const;
    bool look_again();

    Lookout& lookout_;
    Beam& beam_;
    const Survey& survey_;
    const Setbacks& setbacks_;
    Front front_;
    std::deque<Front> earlier_;
    std::optional<EntityId> errand_;
    int achieved_before_;
    int care_ = 0; ///< How many times it has gone back for the trouble that lasts until `careful_until_`.
    int careful_until_ = 0;
};

} // namespace signalfire::solver
