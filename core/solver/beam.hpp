// Beam: a few runs of equal length, which all take every sensible next step; the most promising go on.
#pragma once

#include "core/solver/moves.hpp"
#include "core/solver/plan.hpp"

#include <unordered_map>

namespace signalfire::solver {

/// Buttons change no more often than this, so that a person could follow.
inline constexpr int ticks_a_step = 6;

/// One run. Lower is better for each of its numbers, which are in ticks.
struct Runner {
    Posture posture{};
    int fuss = 0;       ///< Of all its changes of buttons.
    int ticks_left = 0; ///< Of travel, by the plan.
    int work_left = 0;  ///< That and the digging, less the harm that it has done to goals and gates.
    int score = 0;      ///< That, and all else that makes for good play.
    int hits_taken = 0;
    int achieved = 0;
    bool complete = false;
    int trail = -1; ///< Its last step, in the beam's record of all steps.
    Game::Moment moment{};
};

/// Best first.
using Runners = std::vector<std::shared_ptr<const Runner>>;

struct Effort {
    std::size_t width = 0; ///< How many runners go on.
    int curiosity = 0;     ///< The ticks that a place loses in appeal each time that a runner has been there.
    int fear = 0;          ///< The ticks that it is worth to avoid a hit.
    int whims = 0;         ///< How many random moves each runner tries as well.
};

class Beam {
public:
    explicit Beam(Lookout& lookout) : lookout_(lookout) {}

    /// The next generation, which is empty if all have died.
    /// `plan_is_new` if these runners were judged by another.
    Runners step(const Runners& runners, const Plan& plan, bool plan_is_new, const Effort& effort);

    void forget_visits() { visits_.clear(); }

    /// What a runner has held in each of its steps.
    std::vector<Buttons> steps_of(const Runner& runner) const;

private:
    struct Footprint {
        int before;
        Buttons held;
    };

    void try_move(const Runner& from, Buttons move, const Plan& plan, bool plan_is_new);
    std::vector<Runner*> choose(const Effort& effort);

    Lookout& lookout_;
    std::vector<Runner> candidates_; ///< Those from `count_` on are spare, and keep their memory.
    std::size_t count_ = 0;
    std::vector<Footprint> footprints_;
    std::unordered_map<std::uint64_t, int> visits_;
    Random random_;
};

} // namespace signalfire::solver
