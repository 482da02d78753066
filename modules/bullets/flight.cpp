#include "core/text/hash.hpp"
#include "modules/bullets/bullets.hpp"

namespace signalfire::bullets {
namespace {

/// Far enough above the map for any lob that is meant to come down, and well inside the range of Fixed.
constexpr int ceiling = -4096;

struct Victim {
    const Body* body = nullptr;
    Fixed along = 1;
};

std::uint32_t mark_of(const EntityId& id) {
    return static_cast<std::uint32_t>(stable_hash(id.owner.view())) + static_cast<std::uint32_t>(id.number);
}

/// The first body on this tick's path, no further along it than `limit`.
Victim first_victim(const Bullet& bullet, const World& world, int reach, Fixed limit) {
    const Vec2 path = bullet.shot.velocity;
    Victim first{nullptr, limit};
    world.bodies.each_in(Box::spanning(bullet.position.floor(), (bullet.position + path).floor()).grown(reach),
                         [&](const Body& body) {
                             if (!hurts(bullet.shot.team, body.team) ||
                                 (bullet.shot.pierces && std::ranges::count(bullet.pierced, mark_of(body.id)) > 0)) {
                                 return;
                             }
                             const auto entry = entry_into(body.box.grown(reach), bullet.position, path);
                             if (entry && (*entry < first.along || (*entry == first.along && first.body == nullptr))) {
                                 first = {&body, *entry};
                             }
                         });
    return first;
}

Point point_along(const Bullet& bullet, Fixed share) {
    return (bullet.position + bullet.shot.velocity * share).round();
}

void detonate(const Bullet& bullet, Point at, const Strikes& strikes) {
    const Fired& shot = bullet.shot;
    strikes.blasted({shot.source, shot.kind, shot.weapon, shot.team, at, shot.radius, shot.amount, true}, bullet.cause);
}

void strike(const Bullet& bullet, Victim victim, const Strikes& strikes) {
    const Fired& shot = bullet.shot;
    const Point at = point_along(bullet, victim.along);
    if (shot.radius > 0) {
        // Just short of what it struck, which would otherwise shelter everything from the blast.
        detonate(bullet, at - with_length(shot.velocity, 2).round(), strikes);
        return;
    }
    if (victim.body != nullptr) {
        strikes.hit({victim.body->id, shot.source, shot.kind, shot.weapon, shot.amount, victim.body->box.centre()},
                    bullet.cause);
    }
    strikes.impacted({shot.weapon, shot.team, at}, bullet.cause);
}

} // namespace

bool fly(Bullet& bullet, const World& world, const Tuning& tuning, const Strikes& strikes) {
    Fired& shot = bullet.shot;
    if (shot.gravity != 0) {
        shot.velocity.y = min(shot.velocity.y + shot.gravity, tuning.fall_speed);
    }
    const auto wall = world.ground.cast(bullet.position, shot.velocity);
    const int reach = shot.team == Team::player ? tuning.player_reach : tuning.enemy_reach;
    for (std::size_t count = 0; count < bullet.pierced.size(); ++count) {
        const Victim victim = first_victim(bullet, world, reach, wall.value_or(1));
        if (victim.body == nullptr) {
            break;
        }
        strike(bullet, victim, strikes);
        if (!shot.pierces || shot.radius > 0) {
            return false;
        }
        std::shift_right(bullet.pierced.begin(), bullet.pierced.end(), 1);
        bullet.pierced.front() = mark_of(victim.body->id);
    }
    if (wall) {
        strike(bullet, {nullptr, *wall}, strikes);
        return false;
    }

    bullet.position += shot.velocity;
    const Point at = bullet.position.floor();
    const Box& map = world.ground.bounds;
    if (at.x < map.x || at.x >= map.right() || at.y >= map.bottom() || at.y < (shot.gravity > 0 ? ceiling : map.y)) {
        return false;
    }
    const bool spent = ++bullet.age >= shot.life_ticks;
    if (spent && shot.radius > 0) {
        detonate(bullet, at, strikes);
    }
    return !spent;
}

} // namespace signalfire::bullets
