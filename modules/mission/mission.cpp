// The mission: keeps the score, and counts down the things whose role is `goal`.
#include "core/events/mission.hpp"

#include "core/bus/module.hpp"
#include "core/events/combat.hpp"
#include "core/events/lifecycle.hpp"
#include "core/events/tick.hpp"

namespace signalfire::mission {
namespace {

struct State {
    std::int64_t score = 0;
    int goals = 0;
    std::optional<Seq> last_goal{}; ///< Its death. A sandbox never has one.
    bool way_open = false;
    bool decided = false;
};

} // namespace

void wire(Module& m) {
    const auto& scored = m.publisher<Scored>();
    const auto& score_changed = m.publisher<ScoreChanged>();
    const auto& way_opened = m.publisher<WayOpened>();
    const auto& complete = m.publisher<MissionComplete>();
    const auto& goals_changed = m.publisher<GoalsChanged>();
    auto& state = m.on_reset([](const Reset& reset) { return State{.score = reset.score}; });
    const auto& count = m.keep([&](Role role, int change) {
        if (role == Role::goal) {
            goals_changed({state.goals += change, state.way_open});
        }
    });

    m.on<Spawned>([&](const Spawned& spawned) { count(spawned.role, 1); });
    m.on<Removed>([&](const Removed& removed) { count(removed.role, -1); });
    m.on<Died>([&](const Died& died) {
        if (died.value > 0) {
            scored({died.value, died.kind, died.at});
        }
        count(died.role, -1);
        if (died.role == Role::goal) {
            state.last_goal = m.cause();
        }
    });
    m.on<Scored>([&](const Scored& points) {
        if (!state.decided) {
            score_changed({state.score += points.points});
        }
    });
    m.on<GameOver>([&](const GameOver&) { state.decided = true; });
    m.on<Settled>([&](const Settled&) {
        if (state.goals > 0 || state.decided) {
            return;
        }
        if (!std::exchange(state.way_open, true)) {
            way_opened({}, state.last_goal.value_or(Seq{}));
        } else if (state.last_goal) {
            state.decided = true;
            complete({state.score}, *state.last_goal);
        }
    });
}

} // namespace signalfire::mission
