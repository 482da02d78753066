// Nova: a weapon that fires all round, earned by kills without a wound.
#include "core/bus/module.hpp"
#include "core/config/units.hpp"
#include "core/events/combat.hpp"
#include "core/events/lifecycle.hpp"

namespace signalfire::nova {
namespace {

struct Tuning {
    Count<1, 100> kills;
    Count<1, 36> shots;
    Speed<1, 6000> speed;
    Seconds<0.01, 10> reload_time;
    Seconds<0.01, 10> life_time;
};
BOOST_DESCRIBE_STRUCT(Tuning, (), (kills, shots, speed, reload_time, life_time))

struct State {
    EntityId player{};
    int kills = 0;
};

void fire(const Triggered& trigger, const Tuning& tuning, const Publisher<Fired>& fired) {
    for (int shot = 0; shot < tuning.shots; ++shot) {
        fired({.source = trigger.source,
               .kind = trigger.kind,
               .weapon = trigger.weapon,
               .team = Team::player,
               .at = trigger.at,
               .velocity = direction({trigger.aim.value + shot * 360 / tuning.shots}) * tuning.speed,
               .life_ticks = tuning.life_time,
               .sprite = "shot_spread"});
    }
}

} // namespace

void wire(Module& m) {
    const auto& tuning = m.tuning<Tuning>();
    const auto& equipped = m.publisher<Equipped>();
    const auto& fired = m.publisher<Fired>();
    auto& state = m.on_reset([](const Reset&) { return State{}; });

    m.on<Spawned>(
        [&](const Spawned& thing) { state.player = thing.role == Role::player ? thing.target : state.player; });
    m.on<Damaged>([&](const Damaged& wound) { state.kills = wound.role == Role::player ? 0 : state.kills; });
    m.on<Died>([&](const Died& died) {
        if (died.role == Role::foe && ++state.kills == tuning.kills) {
            equipped({state.player, "nova", tuning.reload_time});
        }
    });
    m.on<Triggered>([&](const Triggered& trigger) {
        if (trigger.weapon == "nova") {
            fire(trigger, tuning, fired);
        }
    });
}

} // namespace signalfire::nova
