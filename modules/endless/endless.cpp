// The endless mode: on a map with spawn points, summons wave after wave until the game is over.
#include "core/events/combat.hpp"
#include "core/events/lifecycle.hpp"
#include "core/events/mission.hpp"
#include "core/events/tick.hpp"
#include "modules/endless/events.hpp"
#include "modules/endless/waves.hpp"

namespace signalfire::endless {
namespace {

constexpr std::array<Name, 3> weapons{"spread_gun", "beam_gun", "grenade_gun"};

struct Voice {
    Publisher<WaveStarted> started;
    Publisher<WaveCleared> cleared;
    Publisher<Summoned> summoned;
    Publisher<Scored> scored;
};

State fresh_state(const Level& level, Random random, const Tuning& tuning) {
    State state{.supply_point = level.start, .random = random, .wait = Timer(tuning.break_time)};
    for (const Placement& placed : level.objects) {
        if (placed.kind == "spawn_point") {
            state.spawn_points.push_back(placed.feet);
        }
    }
    return state;
}

void start_wave(State& state, const Tuning& tuning, const Voice& voice) {
    state.gap =
        state.wave == 0 ? Ticks(tuning.gap_time) : Ticks{std::max(1, (tuning.later_gap * state.gap.count).round())};
    state.size = tuning.first_enemies + tuning.more_enemies * state.wave;
    state.sent = 0;
    state.cleared = false;
    state.since_news = {};
    state.started = voice.started({++state.wave, state.size});
}

void clear_wave(State& state, const Tuning& tuning, const Voice& voice) {
    state.cleared = true;
    state.since_news = {};
    state.wait.start(tuning.break_time);
    const Seq cause = voice.cleared({state.wave}, state.started);
    voice.scored({state.wave * tuning.bonus, "wave", state.supply_point - Point{0, 2 * tile_size}}, cause);
    if (state.wave % tuning.health_every == 0) {
        voice.summoned({"health", state.supply_point - Point{tile_size, 0}}, cause);
    }
    if (state.wave % tuning.weapon_every == 0) {
        const auto turn = static_cast<std::size_t>(state.wave / tuning.weapon_every - 1);
        voice.summoned({weapons[turn % weapons.size()], state.supply_point + Point{tile_size, 0}}, cause);
    }
}

void advance_wave(State& state, const World& world, const Tuning& tuning, const Voice& voice) {
    state.wait.tick();
    if (state.sent < state.size) {
        if (!state.wait.running() && state.foes + std::ssize(state.arrivals) < tuning.most_at_once) {
            state.arrivals.push_back(next_arrival(state, world.ground.tiles, world.player->box.feet(), tuning));
            state.wait.start(++state.sent < state.size ? state.gap : Ticks(tuning.patience_time));
        }
    } else if (!state.cleared && state.left() == 0) {
        clear_wave(state, tuning, voice);
    } else if (!state.wait.running()) {
        start_wave(state, tuning, voice);
    }
}

void let_in(State& state, const Voice& voice) {
    for (Arrival& arrival : state.arrivals) {
        if (arrival.wait.tick()) {
            voice.summoned({arrival.kind, arrival.feet}, state.started);
        }
    }
    std::erase_if(state.arrivals, [](const Arrival& arrival) { return !arrival.wait.running(); });
}

} // namespace

void wire(Module& m) {
    const auto& tuning = m.tuning<Tuning>();
    const auto& voice = m.keep(
        Voice{m.publisher<WaveStarted>(), m.publisher<WaveCleared>(), m.publisher<Summoned>(), m.publisher<Scored>()});
    auto& state = m.on_reset([&](const Reset& reset) { return fresh_state(*reset.level, m.random(reset), tuning); });
    m.spawns("spawn_point");

    m.on<Spawned>([&](const Spawned& spawned) { state.foes += spawned.role == Role::foe ? 1 : 0; });
    m.on<Removed>([&](const Removed& removed) { state.foes -= removed.role == Role::foe ? 1 : 0; });
    m.on<Died>([&](const Died& died) { state.foes -= died.role == Role::foe ? 1 : 0; });
    m.on<Strike>([&](const Strike& world) {
        if (state.spawn_points.empty()) {
            return;
        }
        ++state.since_news;
        // No wave moves on while the player is out of the world.
        if (world.player != nullptr) {
            advance_wave(state, world, tuning, voice);
        }
        let_in(state, voice);
    });
    wire_display(m, state, tuning);
}

} // namespace signalfire::endless
