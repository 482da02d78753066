// Splitters and their shards drift on the diagonal, bouncing off walls and off the edges of their patch.
#include "modules/enemies/enemy.hpp"

namespace signalfire::enemies {
namespace {

Fixed kept_near(Fixed velocity, int strayed, int limit) {
    return std::abs(strayed) > limit && sign(velocity) == sign(Fixed(strayed)) ? -velocity : velocity;
}

Vec2 diagonal(Facing facing, Fixed speed) {
    return with_length({sign(facing), -1}, speed);
}

} // namespace

void think(Enemy& enemy, Mine& mine, const World& world, const Scene& scene) {
    const MineTuning& tuning = scene.tuning.*mine.tuning;
    Vec2& velocity = enemy.mover.velocity;
    if (velocity == Vec2{}) {
        velocity = diagonal(enemy.facing, tuning.speed);
    }
    if (enemy.hunts && world.player != nullptr) {
        enemy.home = world.player->box.centre() - Point{0, tuning.roam_down / 2};
    }
    const Point strayed = enemy.centre() - enemy.home;
    velocity = {kept_near(velocity.x, strayed.x, tuning.roam_across),
                kept_near(velocity.y, strayed.y, tuning.roam_down)};
}

void split(Enemy& splitter, Seq cause, const Scene& scene) {
    splitter.gone = true;
    scene.voice.removed(Removed::of(splitter.body()), cause);
    for (const Facing side : {Facing::left, Facing::right}) {
        // Both start inside the splitter's box, and so cannot be in a wall.
        Enemy& shard = spawn(scene, "shard", splitter.mover.box.feet() + mirrored({5, -5}, side), side, cause);
        shard.home = splitter.home;
        shard.hunts = splitter.hunts;
        shard.mover.velocity = diagonal(side, scene.tuning.shard.speed);
    }
}

} // namespace signalfire::enemies
