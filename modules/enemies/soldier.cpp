// Soldiers patrol their ledge. Green ones fire level bursts, and blue ones aim.
#include "modules/enemies/enemy.hpp"

namespace signalfire::enemies {
namespace {

constexpr Point muzzle{14, -18};

bool can_walk_on(const Enemy& enemy, const Ground& ground) {
    const Box& box = enemy.mover.box;
    const Box step = box.moved({sign(enemy.facing) * box.width, 0});
    return ground.bears(step) && !ground.tiles.any_in(step, [](Tile tile) { return tile == Tile::spikes; }) &&
           ground.room_across(box, sign(enemy.facing) * 4) == sign(enemy.facing) * 4;
}

void patrol(Enemy& enemy, Soldier& soldier, const Ground& ground, const SoldierTuning& tuning) {
    if (soldier.turning.tick()) {
        enemy.facing = opposite(enemy.facing);
    }
    if (soldier.guard || soldier.turning.running() || !enemy.contact.floor) {
        return;
    }
    if (can_walk_on(enemy, ground)) {
        enemy.mover.velocity.x =
            (soldier.charging ? Fixed(tuning.charge_speed) : Fixed(tuning.walk_speed)) * sign(enemy.facing);
    } else {
        soldier.charging = false;
        soldier.turning.start(tuning.turn_time);
    }
}

/// Whether the player is somewhere that this soldier would notice, and could shoot at.
bool is_target(const Enemy& enemy, const Box& player, const SoldierTuning& tuning) {
    const bool ahead = facing_toward(enemy.centre(), player.centre()) == enemy.facing;
    const bool level = std::abs(player.bottom() - enemy.mover.box.bottom()) <= 2 * tile_size;
    return (tuning.aims || level) && (ahead || enemy.hunts || within(enemy.centre(), player.centre(), tuning.hearing));
}

void face(Enemy& enemy, Soldier& soldier, const Body& player) {
    enemy.facing = facing_toward(enemy.centre(), player.box.centre());
    soldier.turning.stop();
}

/// It shoots back if it can, and otherwise runs at the player.
void react_to_hit(Enemy& enemy, Soldier& soldier, const World& world, const Scene& scene) {
    const SoldierTuning& tuning = scene.tuning.*soldier.tuning;
    face(enemy, soldier, *world.player);
    soldier.charging = true;
    // The hit came in the tick before this one.
    const Ticks delay = std::max(Ticks{1}, tuning.reaction_time - Ticks{1});
    if (enemy.stance == Stance::aiming) {
        enemy.timer.start(std::min(enemy.timer.left(), delay));
    } else if (enemy.stance != Stance::attacking && look(enemy, world, tuning.gun.range, scene) != nullptr) {
        telegraph(enemy, delay, scene);
    }
}

void fire_next(Enemy& enemy, Soldier& soldier, const World& world, const Scene& scene) {
    const SoldierTuning& tuning = scene.tuning.*soldier.tuning;
    std::optional<Point> target;
    if (tuning.aims && world.player != nullptr) {
        face(enemy, soldier, *world.player);
        target = world.player->box.centre();
    }
    shoot(enemy, enemy.mover.box.feet() + mirrored(muzzle, enemy.facing), target, tuning.gun, scene);
    --soldier.shots_left;
    enemy.take_stance(Stance::attacking, tuning.burst.interval);
}

} // namespace

void think(Enemy& enemy, Soldier& soldier, const World& world, const Scene& scene) {
    const SoldierTuning& tuning = scene.tuning.*soldier.tuning;
    const bool time_is_up = enemy.timer.tick();
    enemy.mover.velocity.x = 0;
    if (enemy.stance == Stance::watching) {
        const bool noticeable = world.player != nullptr && is_target(enemy, world.player->box, tuning);
        enemy.sees_player = enemy.sees_player && noticeable;
        if (noticeable && look(enemy, world, tuning.gun.range, scene) != nullptr) {
            face(enemy, soldier, *world.player);
            telegraph(enemy, tuning.gun.aim_time, scene);
        } else {
            patrol(enemy, soldier, world.ground, tuning);
        }
    } else if (time_is_up && enemy.stance == Stance::aiming) {
        soldier.shots_left = scene.horde.random.between(tuning.burst.fewest.value, tuning.burst.most.value);
        fire_next(enemy, soldier, world, scene);
    } else if (time_is_up && enemy.stance == Stance::attacking && soldier.shots_left > 0) {
        fire_next(enemy, soldier, world, scene);
    } else if (time_is_up && enemy.stance == Stance::attacking) {
        enemy.take_stance(Stance::resting, tuning.gun.rest_time);
    } else if (time_is_up) {
        enemy.take_stance(Stance::watching);
    }
    if (std::exchange(soldier.stung, false) && world.player != nullptr) {
        react_to_hit(enemy, soldier, world, scene);
    }
    fall(enemy.mover, scene.tuning.gravity, scene.tuning.fall_speed);
}

} // namespace signalfire::enemies
