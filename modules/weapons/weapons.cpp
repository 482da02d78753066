// The player's four weapons: hands them out, and answers their triggers with shots.
#include "core/bus/module.hpp"
#include "core/config/units.hpp"
#include "core/events/combat.hpp"
#include "core/events/lifecycle.hpp"
#include "core/events/mission.hpp"

namespace signalfire::weapons {
namespace {

struct Ballistics {
    Seconds<0.01, 10> reload_time;
    Speed<1, 6000> speed;
    Count<1, 9999> damage;
    Seconds<0.01, 10> life_time;
    Count<1, 16> shots;
    Count<0, 90> fan;
    bool pierces = false;
    Acceleration<0, 6000> gravity;
    Speed<0, 1000> lob_speed;
    Count<0, 256> blast_radius;
};
BOOST_DESCRIBE_STRUCT(Ballistics, (),
                      (reload_time, speed, damage, life_time, shots, fan, pierces, gravity, lob_speed, blast_radius))

struct Tuning {
    Ballistics rifle;
    Ballistics spread;
    Ballistics beam;
    Ballistics grenade;
};
BOOST_DESCRIBE_STRUCT(Tuning, (), (rifle, spread, beam, grenade))

struct Weapon {
    Name name;
    Name pickup;
    Name shot_sprite;
    Ballistics Tuning::* ballistics;
};

constexpr std::array<Weapon, 4> armoury{{{"rifle", {}, "shot_rifle", &Tuning::rifle},
                                         {"spread", "spread_gun", "shot_spread", &Tuning::spread},
                                         {"beam", "beam_gun", "shot_beam", &Tuning::beam},
                                         {"grenade", "grenade_gun", "shot_grenade", &Tuning::grenade}}};
constexpr const Weapon& rifle = armoury[0];

void fire(const Triggered& trigger, const Weapon& weapon, const Ballistics& ballistics, const Publisher<Fired>& fired) {
    for (int shot = 0; shot < ballistics.shots; ++shot) {
        const Degrees angle{trigger.aim.value + (2 * shot + 1 - ballistics.shots) * ballistics.fan / 2};
        fired({.source = trigger.source,
               .kind = trigger.kind,
               .weapon = weapon.name,
               .team = Team::player,
               .at = trigger.at,
               .velocity = direction(angle) * ballistics.speed - Vec2{0, ballistics.lob_speed},
               .amount = ballistics.damage,
               .life_ticks = ballistics.life_time,
               .sprite = weapon.shot_sprite,
               .pierces = ballistics.pierces,
               .gravity = ballistics.gravity,
               .radius = ballistics.blast_radius});
    }
}

} // namespace

void wire(Module& m) {
    const auto& tuning = m.tuning<Tuning>();
    const auto& equipped = m.publisher<Equipped>();
    const auto& fired = m.publisher<Fired>();
    const auto& equip = m.keep([&](const EntityId& player, const Weapon& weapon) {
        equipped({player, weapon.name, (tuning.*weapon.ballistics).reload_time});
    });

    m.on<Spawned>([&](const Spawned& spawned) {
        if (spawned.role == Role::player) {
            equip(spawned.target, rifle);
        }
    });
    m.on<Respawn>([&](const Respawn& respawn) { equip(respawn.target, rifle); });
    m.on<Collected>([&](const Collected& collected) {
        if (const auto* weapon = std::ranges::find(armoury, collected.item, &Weapon::pickup); weapon != armoury.end()) {
            equip(collected.target, *weapon);
        }
    });
    m.on<Triggered>([&](const Triggered& trigger) {
        if (const auto* weapon = std::ranges::find(armoury, trigger.weapon, &Weapon::name); weapon != armoury.end()) {
            fire(trigger, *weapon, tuning.*weapon->ballistics, fired);
        }
    });
}

} // namespace signalfire::weapons
