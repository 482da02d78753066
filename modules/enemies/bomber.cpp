// The bomber flies level and drops bombs on the player. A bomb rolls, blinks faster and faster, and digs a crater.
#include "modules/enemies/enemy.hpp"

namespace signalfire::enemies {
namespace {

void cruise(Enemy& enemy, const Body* quarry, const BomberTuning& tuning) {
    constexpr int ticks_to_turn = 15;
    const Point goal = quarry != nullptr ? quarry->box.centre() : enemy.home;
    const int slack = quarry != nullptr ? tuning.drop_range.value : tuning.roam_across.value;
    if (enemy.contact.wall) {
        enemy.facing = opposite(enemy.facing);
    } else if (std::abs(goal.x - enemy.centre().x) > slack) {
        enemy.facing = facing_toward(enemy.centre(), goal);
    }
    Fixed& velocity = enemy.mover.velocity.x;
    velocity = approach(velocity, tuning.speed * sign(enemy.facing), tuning.speed / ticks_to_turn);
}

void drop_bomb(const Enemy& bomber, Point toward, const Scene& scene) {
    const Facing way = facing_toward(bomber.centre(), toward);
    Enemy& bomb = spawn(scene, "bomb", bomber.mover.box.feet(), way, bomber.cause);
    bomb.mind = Bomb{bomber.id};
    bomb.hunts = true;
    bomb.mover.velocity.x = scene.tuning.bomb.roll_speed * sign(way);
    bomb.take_stance(Stance::attacking, scene.tuning.bomb.fuse_time);
}

/// Each dark spell is a share of the fuse that is left.
void blink(Enemy& enemy, Bomb& bomb, const Scene& scene) {
    constexpr Ticks lit_time{3};
    bomb.blink.tick();
    if (bomb.blink.running()) {
        return;
    }
    bomb.lit = !bomb.lit;
    bomb.blink.start(bomb.lit ? lit_time : Ticks{enemy.timer.left().count / 4 + 1});
    if (bomb.lit) {
        scene.voice.telegraphed({enemy.id, enemy.kind, enemy.centre()}, enemy.cause);
    }
}

} // namespace

void think(Enemy& enemy, Bomber& /*bomber*/, const World& world, const Scene& scene) {
    const BomberTuning& tuning = scene.tuning.bomber;
    const Body* player = look(enemy, world, tuning.range, scene);
    cruise(enemy, enemy.hunts ? world.player : player, tuning);
    if (enemy.hunts && world.player != nullptr) {
        // One that was summoned too high to see the player comes down until it can.
        const bool too_high = world.player->box.y - enemy.centre().y > scene.tuning.sight_height - 2 * tile_size;
        enemy.mover.velocity.y = too_high ? tuning.speed / 2 : Fixed{};
    }

    if (enemy.timer.tick() && enemy.stance == Stance::aiming) {
        drop_bomb(enemy, scene.horde.player_seen_at, scene);
        enemy.take_stance(Stance::resting, tuning.rest_time);
    } else if (!enemy.timer.running() && player != nullptr && player->box.y > enemy.centre().y &&
               std::abs(player->box.centre().x - enemy.centre().x) <= tuning.drop_range) {
        telegraph(enemy, tuning.aim_time, scene);
    }
}

void think(Enemy& enemy, Bomb& bomb, const World& world, const Scene& scene) {
    const BombTuning& tuning = scene.tuning.bomb;
    const bool goes_off = enemy.timer.tick();
    if (goes_off) {
        scene.voice.blasted({.source = bomb.bomber,
                             .source_kind = "bomber",
                             .weapon = "bomb",
                             .team = Team::enemy,
                             .at = enemy.centre(),
                             .radius = tuning.blast_radius,
                             .amount = tuning.damage,
                             .digs = true},
                            enemy.cause);
    }
    if (goes_off || world.ground.fell_out(enemy.mover.box)) {
        enemy.gone = true;
        scene.voice.removed(Removed::of(enemy.body()), enemy.cause);
        return;
    }
    blink(enemy, bomb, scene);
    if (enemy.contact.floor) {
        enemy.mover.velocity.x *= tuning.friction;
    }
    fall(enemy.mover, scene.tuning.gravity, scene.tuning.fall_speed);
}

} // namespace signalfire::enemies
