#include "core/events/frame.hpp"
#include "modules/player/player.hpp"

namespace signalfire::player {
namespace {

constexpr Ticks recoil_time{3};
constexpr int ticks_a_blink = 4;
constexpr Style halo{.tint = Color::rgb(0x60a8ff).with_alpha(190), .additive = true, .scale = 1.75F};

enum class Gait { idle, run, jump, fall, duck };
BOOST_DESCRIBE_ENUM(Gait, idle, run, jump, fall, duck)

struct Pose {
    const Sprite* steady;
    const Sprite* recoiling;
};
using Poses = std::map<std::pair<Gait, Aim>, Pose>;

Poses load_poses(const Module& m) {
    Poses poses;
    for (const Gait gait : Enumerators<Gait>::values) {
        for (const Aim aim : Enumerators<Aim>::values) {
            const Aim drawn = gait == Gait::duck ? Aim::level : aim;
            const std::string name = "player_" + std::string(name_of(gait)) + "_" + std::string(name_of(drawn));
            poses[{gait, aim}] = {&m.sprite(name), &m.sprite(name + "_recoil")};
        }
    }
    return poses;
}

Gait gait_of(const Trooper& trooper) {
    if (trooper.ducking()) {
        return Gait::duck;
    }
    if (!trooper.grounded) {
        return trooper.mover.velocity.y < 0 ? Gait::jump : Gait::fall;
    }
    return trooper.mover.velocity.x == 0 ? Gait::idle : Gait::run;
}

} // namespace

void wire_look(Module& m, const Player& player) {
    const auto& poses = m.keep(load_poses(m));
    const auto& glow = m.sprite("glow");
    m.on<Draw>([&](const Draw& draw) {
        if (!player.health.alive()) {
            return;
        }
        const Trooper& trooper = player.trooper;
        const Pose& pose = poses.at({gait_of(trooper), player.aim});
        const Sprite& sprite = player.age - player.last_shot < recoil_time ? *pose.recoiling : *pose.steady;
        const Point feet = draw.blend.place(trooper.mover.box.feet(), trooper.mover.moved);
        const bool steady = draw.canvas.reduced_flashing();
        const bool blinks_on = player.health.safe_time_left().count / ticks_a_blink % 2 == 0;
        if (player.health.safe() && steady) {
            // A faint outline alone would be missed in a fight.
            draw.canvas.sprite(Layer::foreground, glow, feet - Point{0, trooper.mover.box.height / 2}, halo);
        }
        draw.canvas.sprite(Layer::foreground, sprite, feet,
                           {.frame = sprite.frame_at(player.age),
                            .facing = trooper.facing,
                            .outline = player.health.safe() && (steady || blinks_on)});
    });
}

} // namespace signalfire::player
