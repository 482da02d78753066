// How the trooper runs, jumps and ducks.
#pragma once

#include "core/config/units.hpp"
#include "core/events/tick.hpp"
#include "core/world/movement.hpp"

namespace signalfire::player {

inline constexpr Size standing_size{12, 26};
inline constexpr Size ducking_size{12, 14};

struct MotionTuning {
    Speed<0, 900> run_speed;
    Acceleration<60, 60'000> run_acceleration;
    Speed<0, 900> air_speed;
    Acceleration<0, 60'000> air_acceleration;
    Speed<1, 900> crawl_speed;
    Speed<0, 1800> jump_speed;
    Speed<0, 1800> jump_cut_speed;
    Acceleration<60, 10'000> gravity;
    Speed<30, 1800> fall_speed;
    Speed<0, 400> apex_speed;
    Factor<0.1, 1> apex_gravity;
    Seconds<0, 1> coyote_time;
    Seconds<0, 1> jump_buffer;
    Count<0, 8> corner_correction;
};
BOOST_DESCRIBE_STRUCT(MotionTuning, (),
                      (run_speed, run_acceleration, air_speed, air_acceleration, crawl_speed, jump_speed,
                       jump_cut_speed, gravity, fall_speed, apex_speed, apex_gravity, coyote_time, jump_buffer,
                       corner_correction))

struct Trooper {
    Mover mover{};
    Facing facing = Facing::right;
    bool grounded = true;
    bool jumping = false; ///< Rising from a jump, which letting go cuts short.
    Timer coyote{};
    Timer wants_jump{};

    static Trooper standing_at(Point feet) { return {.mover = {Box::standing(feet, standing_size)}}; }
    bool ducking() const { return mover.box.size() == ducking_size; }
};

struct Stride {
    bool jumped = false;
    bool landed = false;
};

/// One tick of movement.
Stride step(Trooper& trooper, const Controls& controls, const Ground& ground, const MotionTuning& tuning);

} // namespace signalfire::player
