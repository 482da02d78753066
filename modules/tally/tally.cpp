// The tally: counts a run's time, kills and accuracy, and publishes them when it is decided.
#include "core/bus/module.hpp"
#include "core/events/combat.hpp"
#include "core/events/mission.hpp"
#include "core/events/results.hpp"
#include "core/events/tick.hpp"

namespace signalfire::tally {
namespace {

struct State {
    Tallied tallied{};
    /// The latest shots that hit, so that a beam or a blast that hits several things counts once.
    std::array<Seq, 8> counted{};
};

void count_hit(State& state, Seq shot) {
    if (std::ranges::count(state.counted, shot) == 0) {
        state.counted[static_cast<std::size_t>(state.tallied.hits++) % state.counted.size()] = shot;
    }
}

} // namespace

void wire(Module& m) {
    const auto& tallied = m.publisher<Tallied>();
    auto& state = m.on_reset([](const Reset&) { return State{}; });
    const auto& publish = m.keep([&](std::int64_t score) {
        state.tallied.score = score;
        tallied(state.tallied);
    });

    m.on<Settled>([&](const Settled&) { ++state.tallied.run_tick; });
    m.on<Fired>([&](const Fired& fired) { state.tallied.shots += fired.team == Team::player ? 1 : 0; });
    m.on<Died>([&](const Died& died) { state.tallied.kills += died.role == Role::foe ? 1 : 0; });
    m.on_any([&](const Envelope& envelope) {
        if (const auto* hit = envelope.as<Hit>(); hit != nullptr && hit->source_kind == "player") {
            count_hit(state, envelope.cause);
        }
    });
    m.on<GameOver>([&](const GameOver& over) { publish(over.score); });
    m.on<MissionComplete>([&](const MissionComplete& complete) { publish(complete.score); });
}

} // namespace signalfire::tally
