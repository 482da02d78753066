// How a boss is hurt, changes phase and dies.
#include "modules/bosses/boss.hpp"

namespace signalfire::bosses {
namespace {

constexpr int ticks_between_explosions = 14;

void explode(const Boss& boss, Name kind, const Box& box, const Voice& voice, Seq cause) {
    voice.wounds.exploded({kind, boss.arena.box.nearest_to(box.centre()), box.width, box.height}, cause);
}

void change_phase(Boss& boss, const FightTuning& tuning, const Voice& voice, Seq cause) {
    const Health& health = boss.parts[core].health;
    const int phase = 1 + (health.full_life() - health.life()) * phase_count / health.full_life();
    if (std::exchange(boss.phase, phase) == phase) {
        return;
    }
    explode(boss, "boss_armour", boss.parts[core].body.box, voice, cause);
    if (tuning.drops_health) {
        voice.summoned({"health", boss.arena.floor_at(boss.arena.box.x + boss.arena.box.width * phase / 8)}, cause);
    }
}

/// The wreck takes the boss's place as the goal, so that the mission ends after the fireworks.
void begin_dying(Boss& boss, Ids& ids, const FightTuning& tuning, const Voice& voice) {
    for (const Part& part : boss.parts) {
        if (part.health.alive()) {
            voice.removed(Removed::of(part.body), boss.cause);
        }
    }
    Body& body = boss.parts[core].body;
    body = {ids.next(), "wreck", Role::goal, Team::none, body.box};
    voice.spawned(Spawned::of(body), boss.cause);
    if (boss.player) {
        voice.protect({boss.player->id, tuning.dying_time + Ticks{1}}, boss.cause);
    }
    boss.warnings.clear();
    boss.take(Stance::dying, tuning.dying_time);
}

} // namespace

void take_hit(Boss& boss, const Hit& hit, Ids& ids, const FightTuning& tuning, const Voice& voice) {
    const auto part = std::ranges::find_if(boss.parts, [&](const Part& each) { return each.body.id == hit.target; });
    if (part == boss.parts.end() || !boss.fighting() || boss.shuttered) {
        return;
    }
    const auto result = part->health.take(hit, part->body, voice.wounds);
    if (!result.hurt || part->body.role != Role::goal) {
        return;
    }
    if (!result.killed) {
        change_phase(boss, tuning, voice, result.seq);
    }
    voice.changed(boss.status(), result.seq);
    if (result.killed) {
        boss.cause = result.seq;
        begin_dying(boss, ids, tuning, voice);
    }
}

void burn_out(Turn& turn) {
    Boss& boss = turn.boss;
    // A player who has fallen in the same moment must not get GameOver first.
    const bool player_has_fallen = !boss.player && !boss.shuttered;
    if (boss.age < boss.length && !player_has_fallen) {
        if (boss.age.count % ticks_between_explosions == 0) {
            const Box& box = boss.parts[boss.random.below(boss.parts.size())].body.box;
            explode(boss, "boss_armour", box, turn.voice, boss.cause);
        }
        return;
    }
    // One explosion covers the parts that are close together.
    std::optional<Point> last;
    for (const Part& part : boss.parts) {
        if (const Point at = part.body.box.centre(); part.exposed && !(last && within(at, *last, 2 * tile_size))) {
            last = at;
            explode(boss, "wreck", part.body.box.grown(tile_size), turn.voice, boss.cause);
        }
    }
    turn.voice.removed(Removed::of(boss.parts[core].body), boss.cause);
    boss.take(Stance::gone);
}

} // namespace signalfire::bosses
