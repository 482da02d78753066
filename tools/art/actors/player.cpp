// The trooper: every pose with every aim, with and without recoil.
#include "tools/art/actors/actors.hpp"
#include "tools/art/actors/figure.hpp"

namespace signalfire::art {
namespace {

struct Aim {
    const char* name;
    const char* head;
    Point head_shift;
    Point kick; ///< How the gun moves in recoil.
};

constexpr std::array<Aim, 5> aims{{{"level", "head_level", {0, 0}, {-2, 0}},
                                   {"high", "head_high", {-1, 0}, {-1, 1}},
                                   {"up", "head_high", {-3, 0}, {0, 2}},
                                   {"low", "head_low", {0, 0}, {-1, -1}},
                                   {"down", "head_low", {0, 0}, {0, -2}}}};

/// One frame of a pose: all that does not depend on the aim.
struct Stance {
    Part legs;
    Part scarf;
    Part aerial;
    Point body{}; ///< Shifts all above the hip.
    Point head{}; ///< Shifts the head further.
    Point gun{};  ///< Shifts the gun further.
    bool ducked = false;
};

struct Pose {
    std::string name;
    std::vector<Stance> stances;
    int frame_ticks = 1;
};

Pose idle(const Parts& part) {
    Pose pose{"idle", {}, 12};
    for (int frame = 0; frame < 4; ++frame) {
        const int chest = frame / 2;
        const int gun = (frame + 3) % 4 / 2; // The gun follows the chest a frame late.
        pose.stances.push_back({.legs = legs(part("stand_near"), part("stand_far")),
                                .scarf = part("scarf_rest", frame),
                                .aerial = part("aerial", 0),
                                .body = {0, chest},
                                .gun = {0, gun - chest}});
    }
    return pose;
}

Pose run(const Parts& part) {
    constexpr std::array bob{0, 1, 0, -1}; // Contact, down, pass, up.
    Pose pose{"run", {}, 4};
    for (int frame = 0; frame < 8; ++frame) {
        const int drop = bob[frame % 4];
        pose.stances.push_back({.legs = legs(part("run", frame), part("run", (frame + 4) % 8), drop),
                                .scarf = part("scarf_wind", frame % 4),
                                .aerial = part("aerial", frame % 4 < 2 ? 1 : 2),
                                .body = {1, drop},
                                .head = {1, 0},
                                .gun = {-1, 0}});
    }
    return pose;
}

Pose airborne(const Parts& part, const std::string& name, const Part& limbs, const std::string& scarf) {
    return {name, {{limbs, part(scarf, 0), part("aerial", 1)}, {limbs, part(scarf, 1), part("aerial", 2)}}, 5};
}

Pose duck(const Parts& part) {
    Pose pose{"duck", {}, 12};
    for (int frame = 0; frame < 4; ++frame) {
        pose.stances.push_back({.legs = inked(part("kneel")),
                                .scarf = part("scarf_rest", frame),
                                .aerial = part("aerial", 2),
                                .body = {-1, 9},
                                .head = {2, 2},
                                .gun = {1, 0},
                                .ducked = true});
    }
    return pose;
}

Part trooper(const Parts& part, const Stance& stance, const Aim& aim, bool recoil) {
    const Part head = moved(moved(part(aim.head), aim.head_shift), stance.head);
    const Point flinch{recoil && aim.kick.x != 0 ? -1 : 0, 0};
    const auto on_hip = [&](const Part& upper) { return moved(moved(upper, flinch), stance.body); };
    const Part back = on_hip(joined({stance.aerial, inked(part("radio")), inked(stance.scarf)}));
    const Part trunk = on_hip(joined({part(stance.ducked ? "torso_ducked" : "torso"), head}));
    const Part gun = moved(inked(part(std::string("gun_") + aim.name)), stance.gun);
    const Part held = moved(moved(gun, recoil ? aim.kick : Point{}), stance.body);
    const Part whole = joined({back, standing_on(stance.legs, trunk), held});
    return stance.ducked ? joined({whole, on_hip(head)}) : whole;
}

void add(Sheet& sheet, const Parts& part, const Pose& pose, const Aim& aim) {
    for (const bool recoil : {false, true}) {
        const auto frames = frames_of(static_cast<int>(pose.stances.size()),
                                      [&](int frame) { return trooper(part, pose.stances[frame], aim, recoil); });
        const std::string name = "player_" + pose.name + "_" + aim.name + (recoil ? "_recoil" : "");
        sheet.push_back(sprite_of(name, frames, pose.frame_ticks, true));
    }
}

} // namespace

Sheet player_sheet() {
    const Parts part{"player.grid", "legs.grid"};
    Sheet sheet;
    for (const Pose& pose :
         {idle(part), run(part), airborne(part, "jump", legs(part("run", 7), part("run", 3)), "scarf_trailing"),
          airborne(part, "fall", legs(part("dangle"), part("run", 4)), "scarf_lifted")}) {
        for (const Aim& aim : aims) {
            add(sheet, part, pose, aim);
        }
    }
    add(sheet, part, duck(part), aims.front());
    return sheet;
}

} // namespace signalfire::art
