// The player: moves the trooper by the held buttons, and pulls the trigger of whatever weapon it was given.
#include "modules/player/player.hpp"

#include "core/events/lifecycle.hpp"

namespace signalfire::player {
namespace {

/// Fixed by the trace format.
constexpr int ticks_between_moved = 6;

struct Gun {
    Name weapon{};
    Ticks reload_time{};
    Timer reloading{};
    bool pulled = false; ///< A tap during the reload is not lost.
};

void wire_gun(Module& m, Player& player, const Controls& controls) {
    const auto& triggered = m.publisher<Triggered>();
    auto& gun = m.on_reset([](const Reset&) { return Gun{}; });

    m.on<Equipped>([&](const Equipped& equipped) { gun = {equipped.weapon, equipped.reload_ticks}; });
    m.on<Move>([&](const Move&) {
        gun.reloading.tick();
        if (!player.health.alive()) {
            gun.pulled = false;
            return;
        }
        gun.pulled = gun.pulled || controls.pressed.has(Button::fire);
        const bool firing = gun.pulled || controls.held.has(Button::fire);
        if (firing && !gun.reloading.running() && !gun.weapon.empty()) {
            gun.pulled = false;
            gun.reloading.start(gun.reload_time);
            player.last_shot = player.age;
            triggered({player.id, "player", gun.weapon, muzzle(player.trooper, player.aim),
                       angle_of(player.aim, player.trooper.facing)});
        }
    });
}

void wire_motion(Module& m, Player& player, const Controls& controls, const MotionTuning& tuning) {
    const auto& jumped = m.publisher<Jumped>();
    const auto& landed = m.publisher<Landed>();
    const auto& moved = m.publisher<Moved>();
    auto& last_reported = m.on_reset([&](const Reset&) { return player.body().box.centre(); });

    m.on<Move>([&](const Move& world) {
        if (!player.health.alive()) {
            return;
        }
        const Box before = player.trooper.mover.box;
        const Stride stride = step(player.trooper, controls, world.ground, tuning);
        const Box& box = player.trooper.mover.box;
        player.aim = aim_of(player.trooper, controls.held);
        world.offer(player.body());

        if (stride.jumped) {
            jumped({player.id, before.centre(), before.feet()});
        }
        if (stride.landed) {
            landed({player.id, box.centre(), box.feet()});
        }
        if (player.age.count % ticks_between_moved == 0 && std::exchange(last_reported, box.centre()) != box.centre()) {
            moved({player.id, box.centre()});
        }
    });
}

} // namespace

void wire(Module& m) {
    const auto& tuning = m.tuning<Tuning>();
    const auto& spawned = m.publisher<Spawned>();
    m.spawns("player");

    auto& controls = m.on_reset([](const Reset&) { return Controls{}; });
    auto& player = m.on_reset([&](const Reset& reset) {
        const Player fresh{m.ids().next(), Trooper::standing_at(reset.level->start), Health(tuning.vitals)};
        spawned(Spawned::of(fresh.body()));
        return fresh;
    });
    m.on<Tick>([&](const Tick& tick) {
        controls = tick.controls;
        ++player.age;
    });

    wire_motion(m, player, controls, tuning.motion);
    wire_gun(m, player, controls);
    wire_life(m, player, tuning);
    wire_look(m, player);
}

} // namespace signalfire::player
