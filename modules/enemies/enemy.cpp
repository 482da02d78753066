#include "modules/enemies/enemy.hpp"

namespace signalfire::enemies {
namespace {

struct Breed {
    Size size;
    Vitals vitals;
    Mind mind;
};

Breed breed_of(Name kind, const Tuning& tuning) {
    if (kind == "green_soldier" || kind == "blue_soldier") {
        const auto which = kind == "green_soldier" ? &Tuning::green_soldier : &Tuning::blue_soldier;
        return {{12, 26}, (tuning.*which).vitals, Soldier{which}};
    }
    if (kind == "grey_drone") {
        return {{18, 14}, tuning.grey_drone.vitals, GreyDrone{}};
    }
    if (kind == "red_drone") {
        return {{18, 14}, tuning.red_drone.vitals, RedDrone{}};
    }
    if (kind == "splitter") {
        return {{20, 20}, tuning.splitter.vitals, Mine{&Tuning::splitter}};
    }
    if (kind == "shard") {
        return {{10, 10}, tuning.shard.vitals, Mine{&Tuning::shard}};
    }
    if (kind == "bomber") {
        return {{28, 16}, tuning.bomber.vitals, Bomber{}};
    }
    return {{8, 8}, {}, Bomb{}};
}

} // namespace

Voice::Voice(Module& m)
    : spawned(m.publisher<Spawned>()), removed(m.publisher<Removed>()), sighted(m.publisher<Sighted>()),
      telegraphed(m.publisher<Telegraphed>()), fired(m.publisher<Fired>()), blasted(m.publisher<Blasted>()),
      hit(m.publisher<Hit>()) {}

Body Enemy::body() const {
    if (std::holds_alternative<Bomb>(mind)) {
        return {id, kind, Role::none, Team::none, mover.box, mover.velocity, facing};
    }
    return {id, kind, Role::foe, Team::enemy, mover.box, mover.velocity, facing};
}

Enemy& spawn(const Scene& scene, Name kind, Point feet, Facing facing, Seq cause) {
    const auto [size, vitals, mind] = breed_of(kind, scene.tuning);
    const Box box = Box::standing(feet, size);
    Enemy& enemy = scene.horde.newcomers.emplace_back(Enemy{.mover = {box},
                                                            .id = scene.horde.ids.next(),
                                                            .kind = kind,
                                                            .mind = mind,
                                                            .health = Health(vitals),
                                                            .home = box.centre(),
                                                            .facing = facing});
    enemy.cause = scene.voice.spawned(Spawned::of(enemy.body()), cause);
    return enemy;
}

const Body* look(Enemy& enemy, const World& world, int range, const Scene& scene) {
    const Body* player = world.player;
    const Point eyes{enemy.centre().x, enemy.mover.box.y + 6};
    const Point offset = player != nullptr ? player->box.centre() - enemy.centre() : Point{};
    const bool sees = player != nullptr && std::abs(offset.x) <= range &&
                      std::abs(offset.y) <= scene.tuning.sight_height &&
                      world.ground.in_sight(eyes, player->box.centre());
    if (!std::exchange(enemy.sees_player, sees) && sees) {
        enemy.sighting = scene.voice.sighted({enemy.id, enemy.kind, player->id, enemy.centre()});
    }
    return sees ? player : nullptr;
}

void telegraph(Enemy& enemy, Ticks length, const Scene& scene) {
    enemy.take_stance(Stance::aiming, length);
    enemy.cause = scene.voice.telegraphed({enemy.id, enemy.kind, enemy.centre()}, enemy.sighting);
}

void shoot(const Enemy& enemy, Point muzzle, std::optional<Point> target, const GunTuning& gun, const Scene& scene) {
    const Point way = target && *target != muzzle ? *target - muzzle : Point{sign(enemy.facing), 0};
    scene.voice.fired({.source = enemy.id,
                       .kind = enemy.kind,
                       .weapon = target ? Name("aimed_shot") : Name("rifle"),
                       .team = Team::enemy,
                       .at = muzzle,
                       .velocity = with_length(Vec2::of(way), gun.speed),
                       .amount = gun.damage,
                       .life_ticks = gun.life_time,
                       .sprite = target ? Name("shot_aimed") : Name("shot_enemy")},
                      enemy.cause);
}

} // namespace signalfire::enemies
