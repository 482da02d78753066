// Drones hover until they see the player. Grey ones close in and dive; red ones keep their distance and shoot.
#include "modules/enemies/enemy.hpp"

namespace signalfire::enemies {
namespace {

void steer(Enemy& enemy, Vec2 wanted, Fixed acceleration) {
    Vec2& velocity = enemy.mover.velocity;
    velocity = {approach(velocity.x, wanted.x, acceleration), approach(velocity.y, wanted.y, acceleration)};
}

/// Flies to its place beside and above the player, or hovers where it is if it has lost track of the player.
void fly(Enemy& enemy, const World& world, const FlightTuning& flight) {
    constexpr int ticks_to_arrive = 24;
    constexpr int ticks_a_bob = 120;
    Vec2 wanted;
    if (world.player != nullptr && (enemy.sees_player || enemy.hunts)) {
        const Point player = world.player->box.centre();
        enemy.facing = facing_toward(enemy.centre(), player);
        const Vec2 way = Vec2::of(player - mirrored({flight.distance, flight.height}, enemy.facing) - enemy.centre());
        wanted = with_length(way, min(flight.speed, length(way) / ticks_to_arrive));
    }
    wanted.y += direction({enemy.age.count % ticks_a_bob * (360 / ticks_a_bob)}).x / 5;
    steer(enemy, wanted, flight.acceleration);
}

} // namespace

void think(Enemy& enemy, GreyDrone& /*drone*/, const World& world, const Scene& scene) {
    const GreyDroneTuning& tuning = scene.tuning.grey_drone;
    const Body* player = look(enemy, world, tuning.range, scene);
    const bool time_is_up = enemy.timer.tick();
    switch (enemy.stance) {
    case Stance::watching:
        fly(enemy, world, tuning.flight);
        if (player != nullptr && within(enemy.centre(), player->box.centre(), tuning.dive_range)) {
            telegraph(enemy, tuning.aim_time, scene);
        }
        break;
    case Stance::aiming:
        steer(enemy, {}, tuning.flight.acceleration);
        if (time_is_up && player != nullptr) {
            enemy.facing = facing_toward(enemy.centre(), player->box.centre());
            enemy.mover.velocity = with_length(Vec2::of(player->box.centre() - enemy.centre()), tuning.dive_speed);
        }
        if (time_is_up) {
            enemy.take_stance(Stance::attacking, tuning.dive_time);
        }
        break;
    case Stance::attacking:
        if (time_is_up) {
            enemy.mover.velocity = enemy.mover.velocity * Fixed::ratio(1, 3);
            enemy.take_stance(Stance::resting, tuning.rest_time);
        }
        break;
    case Stance::resting:
        fly(enemy, world, tuning.flight);
        enemy.stance = time_is_up ? Stance::watching : Stance::resting;
        break;
    }
}

void think(Enemy& enemy, RedDrone& /*drone*/, const World& world, const Scene& scene) {
    const auto& [vitals, flight, gun] = scene.tuning.red_drone;
    const Body* player = look(enemy, world, gun.range, scene);
    const bool time_is_up = enemy.timer.tick();
    if (enemy.stance == Stance::aiming) {
        steer(enemy, {}, flight.acceleration);
        if (time_is_up && player != nullptr) {
            shoot(enemy, enemy.centre() + mirrored({8, 2}, enemy.facing), player->box.centre(), gun, scene);
        }
        if (time_is_up) {
            enemy.take_stance(Stance::resting, gun.rest_time);
        }
        return;
    }
    fly(enemy, world, flight);
    if (!enemy.timer.running() && player != nullptr) {
        telegraph(enemy, gun.aim_time, scene);
    }
}

} // namespace signalfire::enemies
