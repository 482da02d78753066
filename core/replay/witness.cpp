#include "core/replay/witness.hpp"

#include "core/events/combat.hpp"
#include "core/events/mission.hpp"

namespace signalfire {

Witness::Witness(Game& game) : game_(game) {
    game.host().on_any([this](const Envelope& envelope) {
        if (!game_.host().muted()) {
            note(envelope);
        }
    });
    follow_runs();
}

void Witness::forget() {
    events_.clear();
    endings_.clear();
}

void Witness::note(const Envelope& envelope) {
    if (envelope.event_class == EventClass::gameplay) {
        hash_.add(game_.now(), envelope.type->name, writer_.append(events_, envelope, game_.now(), "replay"));
    } else if (envelope.as<RunEnded>() != nullptr) {
        writer_.append(events_, envelope, game_.now(), "replay");
        writer_.append(endings_, envelope, game_.now(), "replay");
    }
    if (const auto* died = envelope.as<Died>(); died != nullptr && died->role == Role::player) {
        deaths_.push_back(game_.now());
    }
}

void Witness::follow_runs() {
    Module& host = game_.host();
    auto& run = host.on_reset([](const Reset& reset) { return RunResult{reset.level.name, {}, {}, reset.score}; });
    host.on<ScoreChanged>([&](const ScoreChanged& changed) { run.score = changed.score; });
    host.on<Died>([&](const Died& died) { run.deaths += died.role == Role::player ? 1 : 0; });
    host.on<GameOver>([&](const GameOver&) { run.time = game_.simulation().run_time(); });
    host.on<MissionComplete>([&](const MissionComplete&) { run.time = game_.simulation().run_time(); });
    host.on<RunEnded>([&](const RunEnded& ended) {
        RunResult& result = results_.emplace_back(run);
        result.outcome = ended.outcome;
        result.time = run.time == Ticks{} ? ended.run_tick : run.time;
    });
}

} // namespace signalfire
