#include "core/solver/beam.hpp"

#include <unordered_set>

namespace signalfire::solver {
namespace {

/// What a point of harm is worth, in ticks.
constexpr int worth_of_harm(Role role) {
    return role == Role::goal ? 25 : role == Role::gate ? 15 : role == Role::foe ? 9 : 0;
}

int work_done(const Progress& progress) {
    constexpr int for_an_objective = 500;
    return for_an_objective * progress.achieved + worth_of_harm(Role::goal) * progress.harm_to_goals +
           worth_of_harm(Role::gate) * progress.harm_to_gates;
}

int style(const Progress& progress) {
    constexpr int for_healing = 150;
    constexpr int for_a_kill = 40;
    constexpr int for_a_weapon = 60;
    int ticks = worth_of_harm(Role::foe) * progress.harm_to_foes + for_a_kill * progress.kills +
                for_a_weapon * progress.new_weapons + for_healing * progress.life_regained;
    for (const Promise& promise : progress.promises) {
        ticks += worth_of_harm(promise.role) * promise.amount * 2 / 3;
    }
    return ticks;
}

std::uint64_t key_of(std::initializer_list<int> parts) {
    std::uint64_t key = 0;
    for (const int part : parts) {
        key = key * 1'000'003 + static_cast<std::uint32_t>(part);
    }
    return key;
}

/// Runners with the same key are as good as one.
std::uint64_t likeness(const Runner& runner) {
    const Posture& posture = runner.posture;
    return key_of({posture.box.x >> 2, posture.box.y >> 2, posture.velocity.y.round() >> 1,
                   posture.held.has(Button::jump) ? 1 : 0, sign(posture.facing), runner.achieved, runner.hits_taken});
}

std::uint64_t whereabouts(const Runner& runner) {
    const Cell cell = Cell::at(runner.posture.box.feet());
    return key_of({cell.column, cell.row, runner.posture.grounded ? 0 : sign(runner.posture.velocity.y) + 2});
}

} // namespace

Runners Beam::step(const Runners& runners, const Plan& plan, bool plan_is_new, const Effort& effort) {
    count_ = 0;
    for (const auto& runner : runners) {
        for (const Buttons move : sensible_moves(runner->posture)) {
            try_move(*runner, move, plan, plan_is_new);
        }
        for (int whim = 0; whim < effort.whims; ++whim) {
            try_move(*runner, any_move(random_), plan, plan_is_new);
        }
    }
    for (Runner& candidate : std::span(candidates_).first(count_)) {
        candidate.score += effort.fear * candidate.hits_taken;
    }
    Runners next;
    for (Runner* chosen : choose(effort)) {
        footprints_.push_back({chosen->trail, chosen->posture.held});
        chosen->trail = static_cast<int>(footprints_.size()) - 1;
        next.push_back(std::make_shared<const Runner>(std::move(*chosen)));
    }
    return next;
}

void Beam::try_move(const Runner& from, Buttons move, const Plan& plan, bool plan_is_new) {
    // The field is coarse, so a jump that it gives up on loses favour only by degrees.
    constexpr int most_lost_in_the_air = 40;
    Runner& runner = count_ < candidates_.size() ? candidates_[count_] : candidates_.emplace_back();
    const Progress& progress = lookout_.progress();
    bool seen = false;
    int digging = 0;
    lookout_.game().restore(from.moment);
    if (move != from.posture.held) {
        lookout_.game().send(Input{move});
    }
    lookout_.run(ticks_a_step, [&](const World& world) {
        seen = world.player != nullptr;
        if (seen) {
            runner.posture = posture_in(world, move, from.posture);
            plan.add_digging(world, runner.posture.aims);
            runner.ticks_left = plan.ticks_to_travel(world);
            digging = plan.ticks_to_dig(world, progress);
        }
    });
    if (!seen || progress.dead) {
        return;
    }
    if (!runner.posture.grounded && !plan_is_new) {
        runner.ticks_left = std::min(runner.ticks_left, from.ticks_left + most_lost_in_the_air);
    }
    runner.fuss = from.fuss + fuss(from.posture.held, move);
    runner.work_left = runner.ticks_left + digging - work_done(progress);
    runner.score = runner.work_left + runner.fuss - style(progress);
    runner.hits_taken = progress.hits_taken;
    runner.achieved = progress.achieved;
    runner.complete = progress.complete;
    runner.trail = from.trail;
    lookout_.game().save(runner.moment);
    ++count_;
}

/// Half go on by merit. The rest are insurance: some that have ground under them, and some in little-visited places.
std::vector<Runner*> Beam::choose(const Effort& effort) {
    std::vector<Runner*> ranked;
    for (Runner& candidate : std::span(candidates_).first(count_)) {
        ranked.push_back(&candidate);
    }
    std::ranges::stable_sort(ranked, {}, &Runner::score);

    std::vector<Runner*> chosen;
    std::unordered_set<std::uint64_t> likenesses;
    std::unordered_set<std::uint64_t> places;
    const auto take = [&](std::span<Runner* const> order, std::size_t up_to, auto wanted) {
        for (Runner* runner : order) {
            if (chosen.size() < up_to && wanted(*runner) && likenesses.insert(likeness(*runner)).second) {
                places.insert(whereabouts(*runner));
                chosen.push_back(runner);
            }
        }
    };
    const auto anywhere = [](const Runner&) { return true; };
    const auto elsewhere = [&](const Runner& runner) { return !places.contains(whereabouts(runner)); };
    take(ranked, effort.width / 2, anywhere);
    take(ranked, effort.width * 2 / 3,
         [&](const Runner& runner) { return runner.posture.grounded && elsewhere(runner); });

    std::vector<Runner*> by_novelty = ranked;
    std::ranges::stable_sort(by_novelty, {}, [&](const Runner* runner) {
        const auto visits = visits_.find(whereabouts(*runner));
        return runner->score + std::int64_t{effort.curiosity} * (visits == visits_.end() ? 0 : visits->second);
    });
    take(by_novelty, effort.width, elsewhere);
    take(ranked, effort.width, anywhere);

    for (const std::uint64_t place : places) {
        ++visits_[place];
    }
    return chosen;
}

std::vector<Buttons> Beam::steps_of(const Runner& runner) const {
    std::vector<Buttons> steps;
    for (int at = runner.trail; at >= 0; at = footprints_[static_cast<std::size_t>(at)].before) {
        steps.push_back(footprints_[static_cast<std::size_t>(at)].held);
    }
    std::ranges::reverse(steps);
    return steps;
}

} // namespace signalfire::solver
