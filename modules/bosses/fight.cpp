// The course of a fight: waking, then tell, attack and rest, round and round the pattern.
#include "modules/bosses/boss.hpp"

namespace signalfire::bosses {
namespace {

/// A boss sleeps on until the player is this far in, and so has the whole arena on the screen.
constexpr int threshold = 2 * tile_size;

void next_step(Turn& turn) {
    turn.boss.step = (turn.boss.step + 1) % turn.design.pattern.size();
}

void begin_attack(Turn& turn) {
    Boss& boss = turn.boss;
    // This ends, because every pattern has an attack of the core's that is there from the first phase.
    while (turn.attack().from_phase > boss.phase || !boss.has(turn.attack().part)) {
        next_step(turn);
    }
    const Attack& attack = turn.attack();
    boss.weapon = attack.weapon;
    boss.armed = attack.part;
    boss.start = boss.feet;
    boss.targets.clear();
    if (attack.tell_time != nullptr) {
        boss.take(Stance::telling, *attack.tell_time);
    } else {
        boss.take(Stance::attacking);
    }
    if (attack.aim) {
        attack.aim(turn);
    }
    if (attack.tell_time != nullptr) {
        const Body& body = boss.parts[core].body;
        boss.cause = turn.voice.telegraphed({body.id, body.kind, boss.centre(attack.part)}, boss.sighting);
    }
}

void rest(Turn& turn) {
    Boss& boss = turn.boss;
    const FightTuning& tuning = turn.tuning;
    Fixed length = turn.attack().tell_time != nullptr ? tuning.rest_time.count : 0;
    for (int phase = 1; phase < boss.phase; ++phase) {
        length *= tuning.later_rest;
    }
    boss.take(Stance::resting, {length.round()});
    next_step(turn);
}

void fight(Turn& turn) {
    Boss& boss = turn.boss;
    const Attack& attack = turn.attack();
    if (boss.stance == Stance::resting) {
        if (boss.age >= boss.length && boss.player) {
            begin_attack(turn);
        }
        return;
    }
    if (!boss.has(attack.part)) {
        if (boss.stance == Stance::telling) {
            boss.warnings.clear();
        }
        rest(turn);
        return;
    }
    if (boss.stance == Stance::telling && attack.wind_up) {
        attack.wind_up(turn);
    }
    if (boss.stance == Stance::telling && boss.age >= boss.length) {
        boss.take(Stance::attacking);
    }
    if (boss.stance == Stance::attacking && attack.act(turn)) {
        rest(turn);
    }
}

void wake(Boss& boss, const FightTuning& tuning, const Voice& voice) {
    const Body& body = boss.parts[core].body;
    boss.sighting = boss.cause = voice.sighted({body.id, body.kind, boss.player->id, body.box.centre()});
    boss.take(Stance::resting, tuning.waking_time);
    voice.changed(boss.status(), boss.sighting);
}

void hurt_on_touch(const Boss& boss, const World& world, int damage, const Voice& voice) {
    for (std::size_t part = 0; part < boss.parts.size(); ++part) {
        if (boss.has(part) && boss.parts[part].exposed && world.player_touching(boss.parts[part].body.box) != nullptr) {
            voice.hit(Hit::touch(boss.parts[core].body, *world.player, damage), boss.cause);
            return;
        }
    }
}

} // namespace

void pose(Boss& boss, const Design& design) {
    for (Part& part : boss.parts) {
        const Point centre =
            design.place ? design.place(boss, part.offset) : boss.feet + mirrored(part.offset, boss.facing);
        part.moved = centre - part.body.box.centre();
        // Turning round and changing tunnels are cuts, not movements.
        if (!within(part.moved, {}, tile_size)) {
            part.moved = {};
        }
        part.body.box = Box::around(centre, part.body.box.size());
        part.body.velocity = Vec2::of(part.moved);
        part.body.facing = boss.facing;
        part.exposed = part.body.box.overlaps(boss.arena.box);
    }
}

void advance(Turn& turn) {
    Boss& boss = turn.boss;
    for (Part& part : boss.parts) {
        part.health.tick();
    }
    for (Warning& warning : boss.warnings) {
        warning.left.tick();
    }
    std::erase_if(boss.warnings, [](const Warning& warning) { return !warning.left.running(); });
    if (boss.fighting()) {
        ++boss.age;
        fight(turn);
    } else if (boss.stance == Stance::dying) {
        ++boss.age;
        burn_out(turn);
    }
    pose(boss, turn.design);
}

void offer_bodies(const Boss& boss, const Move& world) {
    if (boss.stance == Stance::sealed || boss.stance == Stance::gone) {
        return;
    }
    for (std::size_t part = 0; part < boss.parts.size(); ++part) {
        Body body = boss.parts[part].body;
        const auto shown = boss.arena.clipped(body.box);
        if (part == core) {
            // The goal is always somewhere: under the ground, it is a spot on the surface that nothing can hit.
            body.box = shown.value_or(Box::around(boss.arena.box.nearest_to(body.box.centre()), {1, 1}));
            body.team = shown ? body.team : Team::none;
            world.offer(body);
        } else if (shown && boss.has(part) && boss.stance != Stance::dying) {
            body.box = *shown;
            world.offer(body);
        }
    }
}

void watch(Boss& boss, const World& world, const FightTuning& tuning, const Voice& voice) {
    boss.player.reset();
    if (world.player == nullptr) {
        return;
    }
    const Point at = world.player->box.centre();
    boss.shuttered = !boss.arena.box.contains(at);
    if (!boss.shuttered) {
        boss.player = *world.player;
    }
    if (boss.fighting()) {
        hurt_on_touch(boss, world, tuning.damage, voice);
    } else if (boss.stance == Stance::asleep && boss.player) {
        const int margin = std::min(threshold, boss.arena.box.width / 4);
        if (boss.arena.floor_at(at.x, margin).x == at.x) {
            wake(boss, tuning, voice);
        }
    }
}

} // namespace signalfire::bosses
