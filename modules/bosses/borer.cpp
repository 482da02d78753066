// The borer: a drilling worm. It rears out of the floor to shoot, dives, and bursts out again under the player.
#include "modules/bosses/designs.hpp"
#include "modules/bosses/look.hpp"

namespace signalfire::bosses {
namespace {

enum : std::size_t { gun = 1, thumper, drill, first_segment };

constexpr int segment_length = 26;
constexpr int segments = 8;
constexpr int neck = 32;
constexpr int buried = 64; ///< This deep, even the tip of the drill is hidden.
constexpr int whole_length = neck + segments * segment_length + buried;
constexpr int arch_radius = 96;
constexpr Degrees up{-90};

/// A part's offset is its distance ahead of the core, along the tunnel.
std::vector<PartDesign> parts(const BorerTuning& tuning) {
    const auto behind = [](int segment) { return Point{-neck - segment * segment_length, 0}; };
    std::vector<PartDesign> all{{"borer", {40, 40}, {}, &tuning.vitals},
                                {"borer_gun", {32, 32}, behind(1), &tuning.parts.vitals},
                                {"borer_thumper", {32, 32}, behind(2), &tuning.parts.vitals},
                                {"armour", {22, 22}, {34, 0}, nullptr, false}};
    // Armour lets shots through to the pods that sit on it, and to the head when the tail is in the way.
    for (int segment = 0; segment < segments; ++segment) {
        all.push_back({"armour", {26, 26}, behind(segment), nullptr, false});
    }
    return all;
}

/// Up out of the floor and over, so that the head looks along the lower platforms.
void dig_to_rear(Boss& boss, Point mouth, Facing facing) {
    boss.facing = facing;
    boss.tunnel = {mouth, up, 26, 44, {90 * sign(facing)}};
    boss.bored = -buried;
}

Fixed reared(const Boss& boss) {
    return boss.tunnel.end_of_bend() + 14;
}

/// Moves the head along the tunnel, and breaks the ground as it comes out. True once it is at `goal`.
bool bore(Turn& turn, Fixed goal, Fixed speed) {
    constexpr int drill_tip = -48;
    Boss& boss = turn.boss;
    const Fixed before = std::exchange(boss.bored, approach(boss.bored, goal, speed));
    if (before < drill_tip && boss.bored >= drill_tip) {
        thud(turn, boss.tunnel.mouth);
    }
    return boss.bored == goal;
}

/// It comes up at a distance, on whichever side has more room.
Attack surface(const RushTuning& tuning) {
    const auto aim = [](Turn& turn) {
        Boss& boss = turn.boss;
        const Point player = boss.player->box.centre();
        const Facing toward_room = facing_toward(player, boss.arena.box.centre());
        const int away = boss.random.between(14 * tile_size, 18 * tile_size);
        const Point mouth = boss.arena.floor_at(player.x + away * sign(toward_room), 2 * tile_size);
        dig_to_rear(boss, mouth, opposite(toward_room));
        warn(boss, Warning::Shape::rubble, mouth, mouth);
    };
    const auto act = [&tuning](Turn& turn) { return bore(turn, reared(turn.boss), tuning.speed); };
    return {.weapon = "surface", .tell_time = &tuning.tell_time, .aim = aim, .act = act};
}

Attack dive(const RushTuning& tuning) {
    return {.weapon = "dive", .act = [&tuning](Turn& turn) { return bore(turn, -buried, tuning.speed); }};
}

/// It bursts out under the player, and arches over to a second mark. Under the arch is the place to shoot from.
Attack breach(const RushTuning& tuning) {
    const auto aim = [&tuning](Turn& turn) {
        Boss& boss = turn.boss;
        const Point feet = boss.arena.footing(boss.player->box.feet(), turn.tiles);
        const Point mouth = boss.arena.floor_at(feet.x, tile_size);
        boss.facing = facing_toward(mouth, boss.arena.box.centre());
        boss.tunnel = {mouth, up, mouth.y - feet.y + 2 * tile_size, arch_radius, {180 * sign(boss.facing)}};
        boss.bored = -buried;
        const Point exit = boss.arena.floor_at(mouth.x + 2 * arch_radius * sign(boss.facing));
        warn(boss, Warning::Shape::rubble, mouth, mouth);
        warn(boss, Warning::Shape::line, mouth, boss.tunnel.at(boss.tunnel.lead));
        warn(boss, Warning::Shape::mark, exit, exit, {((boss.tunnel.end_of_bend() + buried) / tuning.speed).floor()});
    };
    const auto act = [&tuning](Turn& turn) {
        const Tunnel& tunnel = turn.boss.tunnel;
        return bore(turn, tunnel.end_of_bend() + tunnel.lead + whole_length, tuning.speed);
    };
    return {.weapon = "breach", .tell_time = &tuning.tell_time, .aim = aim, .act = act};
}

/// It runs the length of the floor from the far wall, low enough to pass under the platforms.
Attack charge(const RushTuning& tuning) {
    const auto aim = [](Turn& turn) {
        Boss& boss = turn.boss;
        const Box& room = boss.arena.box;
        boss.facing = facing_toward(room.centre(), boss.player->box.centre());
        const Point mouth = room.feet() - mirrored({room.width / 2, 22}, boss.facing);
        boss.tunnel = {mouth, {boss.facing == Facing::left ? 180 : 0}};
        boss.bored = -buried;
        warn(boss, Warning::Shape::lane, mouth, mouth + mirrored({room.width, 0}, boss.facing), {ticks_per_second});
    };
    const auto act = [&tuning](Turn& turn) {
        return bore(turn, turn.boss.arena.box.width + whole_length, tuning.speed);
    };
    return {.weapon = "charge", .tell_time = &tuning.tell_time, .aim = aim, .act = act};
}

Attack rockfall(const BarrageTuning& tuning) {
    const auto act = [&tuning](Turn& turn) {
        Boss& boss = turn.boss;
        const int time = tuning.flight_time.count;
        if (boss.age == Ticks{}) {
            thud(turn, boss.tunnel.mouth);
            for (const Point target : boss.targets) {
                const Point from{target.x, boss.arena.box.y + 1};
                const Fixed gravity =
                    Fixed::ratio(std::int64_t{2} * (target.y - from.y - 4), std::int64_t{time} * (time + 1));
                fire(turn, {"boss_rock", from, {}, {time}, gravity, tuning.blast_radius});
            }
        }
        return boss.age >= tuning.flight_time;
    };
    const auto aim = [&tuning](Turn& turn) { mark_row(turn, tuning); };
    return {.weapon = "rockfall", .tell_time = &tuning.tell_time, .part = thumper, .aim = aim, .act = act};
}

/// It begins reared.
std::vector<Attack> pattern(const BorerTuning& tuning) {
    const Attack spit = fan("spit", core, tuning.spit);
    return {spit,
            rockfall(tuning.rockfall),
            burst("gun", gun, tuning.gun),
            spit,
            dive(tuning.surface),
            breach(tuning.breach),
            from_phase(2, charge(tuning.charge)),
            from_phase(3, breach(tuning.breach)),
            surface(tuning.surface)};
}

struct Look {
    const Sprite& head;
    const Sprite& cowl;
    const Sprite& heart;
    const Sprite& segment;
    const Sprite& tail;
    const Sprite& gun;
    const Sprite& thumper;
    const Sprite& rubble;
};

void draw_borer(const Painter& painter, const Look& look) {
    const Boss& boss = painter.boss;
    // Mirrored rather than upside down when it goes left, so that the light stays on top.
    const auto along = [&](std::size_t part) {
        const Fixed heading = boss.tunnel.heading_at(boss.bored + boss.parts[part].offset.x);
        return Style{.facing = boss.facing, .degrees = heading.to_float() + (boss.facing == Facing::left ? 180.F : 0)};
    };
    const auto shows = [&](std::size_t part) { return boss.arena.box.grown(buried - 4).contains(boss.centre(part)); };
    for (std::size_t part = boss.parts.size() - 1; part >= first_segment; --part) {
        if (shows(part)) {
            painter.piece(part + 1 == boss.parts.size() ? look.tail : look.segment, painter.place(part), along(part));
        }
    }
    for (const auto& [pod, sprite] : {std::pair{gun, &look.gun}, std::pair{thumper, &look.thumper}}) {
        if (shows(pod)) {
            painter.part(pod, *sprite, painter.place(pod), along(pod));
        }
    }
    if (shows(core)) {
        painter.piece(look.head, painter.place(core), along(core));
        painter.heart(look.heart, look.cowl, along(core));
    }
    if (boss.tunnel.heading == up && boss.bored > -buried && boss.bored < whole_length) {
        painter.draw.canvas.sprite(painter.layer, look.rubble, boss.tunnel.mouth);
    }
}

} // namespace

Design borer(const Module& m, const BorerTuning& tuning) {
    const Look look{m.sprite("borer_head"),    m.sprite("borer_cowl"), m.sprite("borer_core"),
                    m.sprite("borer_segment"), m.sprite("borer_tail"), m.sprite("borer_gun"),
                    m.sprite("borer_thumper"), m.sprite("boss_rubble")};
    const auto draw = [look](const Boss& boss, const Draw& frame) {
        // Behind the map, which hides what is under the ground.
        draw_borer({boss, frame, Layer::background}, look);
    };
    const auto settle = [](Boss& boss) {
        dig_to_rear(boss, boss.home, Facing::left);
        boss.bored = reared(boss);
    };
    const auto place = [](const Boss& boss, Point offset) { return boss.tunnel.at(boss.bored + offset.x); };
    return {"The Borer", parts(tuning), pattern(tuning), draw, settle, place};
}

} // namespace signalfire::bosses
