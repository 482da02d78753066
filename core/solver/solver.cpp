#include "core/solver/solver.hpp"

#include "core/solver/leg.hpp"

namespace signalfire::solver {
namespace {

/// Some objectives cannot be had unhurt, so every other try minds a hit less.
Effort effort_after(int setbacks) {
    const int level = std::min(setbacks, 5);
    return {.width = std::size_t{12} << level,
            .curiosity = 6 << level,
            .fear = level % 2 == 0 ? 900 : 300,
            .whims = std::min(level, 2)};
}

class Search {
public:
    Search(const GameSetup& setup, const Level& level, const Reset& reset)
        : survey_(survey(setup, level, reset)), lookout_(setup), beam_(lookout_) {
        Runner first;
        lookout_.begin(std::make_shared<const Level>(level), reset);
        lookout_.run(1);
        lookout_.run(1, [&](const World& world) {
            first.posture = world.player == nullptr ? Posture{} : posture_in(world, {}, {});
        });
        lookout_.game().save(first.moment);
        first_tick_ = lookout_.game().now();
        milestones_.push_back({{std::make_shared<const Runner>(std::move(first))}});
        note_headway(milestones_.back().runners);
    }

    Solution run(const std::function<bool(const Headway&)>& keep_going) {
        if (std::ranges::count(left_, Role::goal, [](const Unreached& each) { return each.objective.role; }) == 0) {
            return {};
        }
        while (true) {
            Leg leg(milestones_.back().runners, lookout_, beam_, survey_, setbacks_);
            Leg::Result result = Leg::Result::going;
            for (; result == Leg::Result::going; ++headway_.steps_searched) {
                if (!keep_going(headway_)) {
                    return {.unreached = left_};
                }
                const int setbacks = leg.errand() ? setbacks_.at(*leg.errand()) : 0;
                result = leg.step(effort_after(std::max(setbacks, fruitless_ / 2)));
                note_headway(leg.runners());
            }
            if (result == Leg::Result::failed) {
                fall_back(leg.errand());
            } else if (leg.runners().front()->complete) {
                return solution_of(*leg.runners().front());
            } else {
                milestones_.push_back({leg.runners(), leg.errand()});
            }
        }
    }

private:
    /// Where a leg ended well.
    struct Milestone {
        Runners runners;
        std::optional<EntityId> errand{};
    };

    /// The trouble may lie in an earlier choice, so each failure in a row may go further back.
    void fall_back(const std::optional<EntityId>& errand) {
        if (errand) {
            setbacks_.add(*errand);
        }
        const auto furthest = std::min(milestones_.size() - 1, static_cast<std::size_t>(fruitless_++));
        const std::size_t kept = milestones_.size() - random_.below(furthest + 1);
        if (kept < milestones_.size() && milestones_[kept].errand) {
            setbacks_.add(*milestones_[kept].errand);
        }
        milestones_.resize(kept);
    }

    void note_headway(const Runners& runners) {
        if (runners.empty()) {
            return;
        }
        lookout_.game().restore(runners.front()->moment);
        const Progress& progress = lookout_.progress();
        const int left = static_cast<int>(progress.objectives.size());
        if (std::pair(progress.achieved, left) > std::pair(headway_.achieved, headway_.left)) {
            fruitless_ = 0;
            headway_.achieved = progress.achieved;
            headway_.left = left;
            note_objectives(progress.objectives, runners.front()->posture.box.centre());
        }
        if (progress.achieved == headway_.achieved) {
            headway_.run_time = lookout_.game().simulation().run_time();
        }
        for (auto& [objective, nearest] : left_) {
            const Point goal = objective.box.centre();
            for (const auto& runner : runners) {
                const Point at = runner->posture.box.centre();
                nearest = distance_squared(at, goal) < distance_squared(nearest, goal) ? at : nearest;
            }
        }
    }

    void note_objectives(std::span<const Objective> objectives, Point player) {
        const std::vector<Unreached> before = std::exchange(left_, {});
        for (const Objective& objective : objectives) {
            const auto known =
                std::ranges::find(before, objective.id, [](const Unreached& each) { return each.objective.id; });
            left_.push_back({objective, known == before.end() ? player : known->nearest});
        }
    }

    Solution solution_of(const Runner& winner) const {
        std::vector<Buttons> steps = beam_.steps_of(winner);
        steps.emplace_back();
        std::vector<TimedCommand> inputs;
        std::int64_t tick = first_tick_;
        for (Buttons held; const Buttons step : steps) {
            if (std::exchange(held, step) != step) {
                inputs.push_back({tick, command(Input{step})});
            }
            tick += ticks_a_step;
        }
        return {Script(std::move(inputs)), winner.moment.now, winner.hits_taken};
    }

    Survey survey_;
    Lookout lookout_;
    Beam beam_;
    std::int64_t first_tick_ = 0;
    std::vector<Milestone> milestones_;
    Setbacks setbacks_;
    int fruitless_ = 0; ///< Legs that have failed since the search last got further than ever.
    Random random_;
    Headway headway_;
    std::vector<Unreached> left_;
};

} // namespace

Solution solve(const GameSetup& setup, const Level& level, const Reset& reset,
               const std::function<bool(const Headway&)>& keep_going) {
    if (level.tiles.columns() * level.tiles.rows() > most_tiles) {
        throw InputError(level.name, "the solver takes maps of up to " + std::to_string(most_tiles) + " tiles");
    }
    return Search(setup, level, reset).run(keep_going);
}

} // namespace signalfire::solver
