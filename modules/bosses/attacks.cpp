#include "modules/bosses/attacks.hpp"

namespace signalfire::bosses {
namespace {

constexpr int head_below_top = 5;
constexpr int wave_height = 8;
constexpr int thud_radius = 20;
constexpr int sight_length = 200;

/// However long a lob flies, it rises about this far above a straight line, which keeps it under the ceiling.
constexpr int lob_height = 120;

Vec2 line_of_fire(const Boss& boss, Fixed length) {
    const Point line = boss.targets.front() - boss.centre(boss.armed);
    return with_length(Vec2::of(line == Point{} ? Point{sign(boss.facing), 0} : line), length);
}

void aim_at_head(Boss& boss) {
    boss.targets = {{boss.player->box.centre().x, boss.player->box.y + head_below_top}};
}

Degrees place_in_fan(int shot, int shots, int apart) {
    // The first goes straight, so that there is always one for a player who stands still.
    return {(shot - (shots - 1) / 2) * apart};
}

Shot lobbed(Name sprite, Point from, Point to, const BarrageTuning& tuning) {
    const int time = tuning.flight_time.count;
    const Fixed gravity = Fixed::ratio(std::int64_t{8} * lob_height, std::int64_t{time} * time);
    const Vec2 level{Fixed::ratio(to.x - from.x, time), Fixed::ratio(to.y - from.y, time)};
    return {sprite, from, level - Vec2{0, gravity * (time + 1) / 2}, {time}, gravity, tuning.blast_radius};
}

} // namespace

void fire(Turn& turn, const Shot& shot) {
    const Boss& boss = turn.boss;
    const Body& body = boss.parts[core].body;
    turn.voice.fired({.source = body.id,
                      .kind = body.kind,
                      .weapon = boss.weapon,
                      .team = Team::enemy,
                      .at = shot.from,
                      .velocity = shot.velocity,
                      .amount = turn.tuning.damage,
                      .life_ticks = shot.life,
                      .sprite = shot.sprite,
                      .gravity = shot.gravity,
                      .radius = shot.radius},
                     boss.cause);
}

void thud(Turn& turn, Point at) {
    const Boss& boss = turn.boss;
    const Body& body = boss.parts[core].body;
    turn.voice.blasted(
        {body.id, body.kind, boss.weapon, Team::enemy, boss.arena.box.nearest_to(at), thud_radius, turn.tuning.damage},
        boss.cause);
}

void warn(Boss& boss, Warning::Shape shape, Point from, Point to, Ticks longer) {
    boss.warnings.push_back({shape, from, to, Timer(boss.length + longer)});
}

void warn_of_landing(Boss& boss, Point feet, Ticks longer) {
    constexpr int mark_width = 24;
    for (int mark = -2; mark <= 2; ++mark) {
        const Point at = boss.arena.floor_at(feet.x + mark * mark_width);
        warn(boss, Warning::Shape::mark, at, at, longer);
    }
}

void mark_row(Turn& turn, const BarrageTuning& tuning) {
    Boss& boss = turn.boss;
    const Point feet = boss.player->box.feet();
    const int side = boss.random.one_in(2) ? 1 : -1;
    for (int shot = 0; shot < tuning.shots.in(boss); ++shot) {
        const int place = (shot + 1) / 2 * (shot % 2 == 0 ? side : -side);
        const int x = feet.x + place * tuning.spacing;
        if (boss.arena.floor_at(x).x == x) {
            const Point at = boss.targets.emplace_back(boss.arena.footing({x, feet.y}, turn.tiles));
            warn(boss, Warning::Shape::mark, at, at, tuning.flight_time);
        }
    }
}

bool stream(const Boss& boss, int shots, Ticks gap, const std::function<void()>& shoot) {
    if (boss.age.count % gap.count == 0 && boss.age.count / gap.count < shots) {
        shoot();
    }
    return boss.age.count >= (shots - 1) * gap.count;
}

Fixed share_of(const Boss& boss, Ticks time) {
    return min(Fixed::ratio(boss.age.count, time.count), 1);
}

Attack burst(Name weapon, std::size_t part, const StreamTuning& tuning) {
    const auto aim = [part](Turn& turn) {
        Boss& boss = turn.boss;
        aim_at_head(boss);
        warn(boss, Warning::Shape::line, boss.centre(part), boss.targets.front());
    };
    const auto act = [part, &tuning](Turn& turn) {
        const Boss& boss = turn.boss;
        return stream(boss, tuning.shots.in(boss), tuning.gap_time, [&] {
            const Point muzzle = boss.centre(part) + line_of_fire(boss, boss.parts[part].body.box.width / 2).round();
            fire(turn, {"shot_enemy", muzzle, line_of_fire(boss, tuning.speed)});
        });
    };
    return {.weapon = weapon, .tell_time = &tuning.tell_time, .part = part, .aim = aim, .act = act};
}

Attack fan(Name weapon, std::size_t part, const FanTuning& tuning) {
    // The lines shown are the shots fired, even if the phase changes in between.
    const auto aim = [part, &tuning](Turn& turn) {
        Boss& boss = turn.boss;
        aim_at_head(boss);
        const Vec2 middle = line_of_fire(boss, sight_length);
        const int shots = tuning.shots.in(boss);
        boss.targets.clear();
        for (int shot = 0; shot < shots; ++shot) {
            boss.targets.push_back(boss.centre(part) + rotated(middle, place_in_fan(shot, shots, tuning.fan)).round());
            warn(boss, Warning::Shape::line, boss.centre(part), boss.targets.back());
        }
    };
    const auto act = [part, &tuning](Turn& turn) {
        const Point from = turn.boss.centre(part);
        for (const Point target : turn.boss.targets) {
            fire(turn, {"shot_aimed", from, with_length(Vec2::of(target - from), tuning.speed)});
        }
        return true;
    };
    return {.weapon = weapon, .tell_time = &tuning.tell_time, .part = part, .aim = aim, .act = act};
}

Attack lob(Name weapon, std::size_t part, Name sprite, const BarrageTuning& tuning) {
    const auto act = [part, sprite, &tuning](Turn& turn) {
        if (turn.boss.age == Ticks{}) {
            for (const Point target : turn.boss.targets) {
                fire(turn, lobbed(sprite, turn.boss.centre(part), target - Point{0, wave_height}, tuning));
            }
        }
        return turn.boss.age >= tuning.flight_time;
    };
    const auto aim = [&tuning](Turn& turn) { mark_row(turn, tuning); };
    return {.weapon = weapon, .tell_time = &tuning.tell_time, .part = part, .aim = aim, .act = act};
}

Attack stomp(const StreamTuning& tuning) {
    const auto aim = [](Turn& turn) {
        Boss& boss = turn.boss;
        for (const int side : {-1, 1}) {
            const Point from = boss.feet - Point{0, wave_height};
            warn(boss, Warning::Shape::lane, from, from + Point{side * sight_length, 0});
        }
    };
    const auto act = [&tuning](Turn& turn) {
        const Boss& boss = turn.boss;
        return stream(boss, tuning.shots.in(boss), tuning.gap_time, [&] {
            const Point from = boss.feet - Point{0, wave_height};
            // They die away at the walls, and do not run out through the door.
            const auto lasting = [&](int pixels) { return Ticks{(pixels / tuning.speed).floor()}; };
            thud(turn, boss.feet);
            fire(turn, {"boss_wave_left", from, {-tuning.speed, 0}, lasting(from.x - boss.arena.box.x)});
            fire(turn, {"boss_wave_right", from, {tuning.speed, 0}, lasting(boss.arena.box.right() - from.x)});
        });
    };
    return {.weapon = "stomp", .tell_time = &tuning.tell_time, .aim = aim, .act = act};
}

Attack from_phase(int phase, Attack attack) {
    attack.from_phase = phase;
    return attack;
}

} // namespace signalfire::bosses
