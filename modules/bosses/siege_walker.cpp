// The siege walker: a tank on two legs. It shells and stomps from afar, and later leaps at the player.
#include "core/draw/turning.hpp"
#include "modules/bosses/designs.hpp"
#include "modules/bosses/look.hpp"

#include <cmath>

namespace signalfire::bosses {
namespace {

enum : std::size_t { cannon = 1, mortar, hull };

constexpr int hip_height = 62;
constexpr int beat = 80;         ///< How far forward from home it walks.
constexpr int wall_margin = 116; ///< It never lands closer to a wall, so the corners are always a way out.

std::vector<PartDesign> parts(const WalkerTuning& tuning) {
    return {{"siege_walker", {36, 36}, {32, -74}, &tuning.vitals},
            {"walker_cannon", {36, 14}, {30, -47}, &tuning.parts.vitals},
            {"walker_mortar", {36, 24}, {-4, -113}, &tuning.parts.vitals},
            {"armour", {60, 42}, {-16, -80}},
            {"armour", {36, 58}, {-6, -29}, nullptr, false}};
}

/// The walker turns to the player before it aims.
Attack facing_player(Attack attack) {
    attack.aim = [aim = attack.aim](Turn& turn) {
        Boss& boss = turn.boss;
        const Point player = boss.player->box.centre();
        // Swinging its nose into somebody would be an attack with no tell.
        if (std::abs(player.x - boss.feet.x) > 4 * tile_size) {
            boss.facing = facing_toward(boss.feet, player);
            pose(boss, turn.design);
        }
        aim(turn);
    };
    return attack;
}

Attack stride(int forward, const WalkerTuning& tuning) {
    const auto act = [forward, &tuning](Turn& turn) {
        Boss& boss = turn.boss;
        const int goal = boss.arena.floor_at(boss.home.x - forward, wall_margin).x;
        boss.feet.x = approach(boss.start.x, goal, tuning.walk_speed * boss.age.count).round();
        return boss.feet.x == goal;
    };
    return {.weapon = "stride", .act = act};
}

Attack leap(bool homeward, const FlightTuning& tuning) {
    const auto aim = [homeward, &tuning](Turn& turn) {
        Boss& boss = turn.boss;
        boss.targets = {boss.arena.floor_at(homeward ? boss.home.x : boss.player->box.centre().x, wall_margin)};
        warn_of_landing(boss, boss.targets.front(), tuning.time);
    };
    const auto act = [&tuning](Turn& turn) {
        Boss& boss = turn.boss;
        const Fixed share = share_of(boss, tuning.time);
        // Straight up and straight down at the ends, so that it clears whoever stands beside its marks.
        const Fixed across = min(max(2 * share - Fixed::ratio(1, 2), 0), 1);
        const Fixed height = 4 * tuning.height * share * (1 - share);
        boss.feet = between(boss.start, boss.targets.front(), eased(across));
        boss.feet.y -= height.round();
        if (share == 1) {
            thud(turn, boss.feet);
        }
        return share == 1;
    };
    return {.weapon = "leap", .tell_time = &tuning.tell_time, .aim = aim, .act = act};
}

std::vector<Attack> pattern(const WalkerTuning& tuning) {
    const Attack shoot = facing_player(burst("cannon", cannon, tuning.cannon));
    const Attack glare = facing_player(fan("glare", core, tuning.glare));
    return {shoot,
            stomp(tuning.stomp),
            lob("mortar", mortar, "boss_shell", tuning.mortar),
            stride(beat, tuning),
            glare,
            from_phase(2, facing_player(leap(false, tuning.leap))),
            from_phase(3, stomp(tuning.stomp)),
            shoot,
            from_phase(3, glare),
            from_phase(2, leap(true, tuning.leap)),
            stride(0, tuning)};
}

struct Look {
    const Sprite& hull;
    const Sprite& visor;
    const Sprite& heart;
    const Sprite& cannon;
    const Sprite& mortar;
    const Sprite& thigh;
    const Sprite& shin;
    const Sprite& foot;
};

/// The knee bends backward, like a bird's.
void draw_leg(const Painter& painter, const Look& look, Point hip, Point sole, Color tint) {
    constexpr float bone = 35;
    const Facing facing = painter.boss.facing;
    const Point ankle = sole - Point{0, 10};
    const Vec2 reach = Vec2::of(ankle - hip);
    const float half = length(reach).to_float() / 2;
    const Fixed bent = Fixed::nearest(std::sqrt(std::max(bone * bone - half * half, 0.0F)));
    const Point knee =
        between(hip, ankle, Fixed::ratio(1, 2)) + with_length(rotated(reach, {90 * sign(facing)}), bent).round();
    painter.piece(look.shin, knee, {.tint = tint, .degrees = degrees_of(Vec2::of(ankle - knee))});
    painter.piece(look.thigh, hip, {.tint = tint, .degrees = degrees_of(Vec2::of(knee - hip))});
    painter.piece(look.foot, sole, {.facing = opposite(facing), .tint = tint});
}

/// From the walker's feet. A planted foot keeps its place on the floor as the hull moves over it.
Point step(const Boss& boss, int half_cycles) {
    constexpr int pace = 20;
    const int cycle = (boss.feet.x - boss.arena.box.x + half_cycles * pace) % (2 * pace);
    if (cycle < pace) {
        return {pace / 2 - cycle, 0};
    }
    const bool walking = boss.stance == Stance::attacking && boss.weapon == "stride";
    return {cycle - pace - pace / 2, walking ? -(direction({(cycle - pace) * 180 / pace}).y * 8).round() : 0};
}

void draw_walker(const Painter& painter, const Look& look) {
    const Boss& boss = painter.boss;
    const Style style{.facing = opposite(boss.facing)};
    const auto turned = [&](Point offset) { return mirrored(offset, boss.facing); };
    const Point feet = painter.place(hull) - turned(boss.parts[hull].offset);
    const Point hip = feet - Point{0, hip_height};
    const int raised = static_cast<int>(std::sqrt(painter.tell("stomp")) * 30);
    const int spread = static_cast<int>(painter.tell("leap") * 14);

    draw_leg(painter, look, hip + turned({-14, 0}), feet + turned({-18 - spread, 0}) + step(boss, 1),
             Color::rgb(0x9098b0));
    painter.part(mortar, look.mortar, painter.place(mortar) + Point{0, 4}, style);
    painter.piece(look.hull, hip, style);

    Style aimed = style;
    if ((boss.stance == Stance::telling || boss.stance == Stance::attacking) && boss.armed == cannon) {
        aimed.degrees = degrees_of(Vec2::of(boss.targets.front() - boss.centre(cannon))) +
                        (boss.facing == Facing::left ? 180.F : 0);
    }
    painter.part(cannon, look.cannon, painter.place(cannon), aimed);
    painter.heart(look.heart, look.visor, style);
    draw_leg(painter, look, hip + turned({-6, 2}), feet + turned({6 + spread + raised / 3, -raised}) + step(boss, 0),
             {});
}

} // namespace

Design siege_walker(const Module& m, const WalkerTuning& tuning) {
    const Look look{m.sprite("walker_hull"),   m.sprite("walker_visor"),  m.sprite("walker_core"),
                    m.sprite("walker_cannon"), m.sprite("walker_mortar"), m.sprite("walker_thigh"),
                    m.sprite("walker_shin"),   m.sprite("walker_foot")};
    return {"Siege Walker", parts(tuning), pattern(tuning),
            [look](const Boss& boss, const Draw& draw) { draw_walker({boss, draw}, look); }};
}

} // namespace signalfire::bosses
