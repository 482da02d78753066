// How the camera follows the player. It moves with the player pixel for pixel and eases only its offset, so that the
// player's place on the screen never jitters.
#pragma once

#include "core/config/units.hpp"
#include "core/events/tick.hpp"
#include "core/level/level.hpp"

namespace signalfire::camera {

struct Tuning {
    Count<0, 200> lead;
    Speed<1, 1000> lead_speed;
    Count<-100, 100> height;
    Count<0, 120> jump_slack;
    Count<0, 120> fall_lead;
    Factor<0.01, 1> ease;
    Seconds<0.01, 10> lock_time;
    Factor<0, 32> shake_per_blast;
    Factor<0, 32> shake_per_explosion;
    Factor<0, 32> shake_per_wound;
    Factor<0, 0.95> shake_decay;
};
BOOST_DESCRIBE_STRUCT(Tuning, (),
                      (lead, lead_speed, height, jump_slack, fall_lead, ease, lock_time, shake_per_blast,
                       shake_per_explosion, shake_per_wound, shake_decay))

enum class Footing { ground, air, plunge };

struct Shot {
    Point corner{};
    Point moved{};  ///< In the last tick.
    Point feet{};   ///< The player's, when it was last seen.
    Vec2 offset{};  ///< From where it would rest.
    Box lock{};     ///< The camera_lock that the player was last in.
    Fixed locked{}; ///< How far it has glided into that, from 0 to 1.
    Footing footing = Footing::ground;
    Box bounds{};
    std::shared_ptr<const std::vector<Box>> locks{};
};

Shot opening_shot(const Level& level, const Tuning& tuning);

/// Jumps to the player, with no glide.
void cut(Shot& shot, Point feet, const Tuning& tuning);

void follow(Shot& shot, const World& world, const Tuning& tuning);

/// The nearest corner from which the view stays inside `area`. Where the area is too small, it is centred.
Point kept_inside(Point corner, const Box& area);

} // namespace signalfire::camera
