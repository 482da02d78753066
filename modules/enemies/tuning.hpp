// The numbers in config/enemies.toml.
#pragma once

#include "core/config/units.hpp"

namespace signalfire::enemies {

struct GunTuning {
    Count<0, 264> range;
    Seconds<0.01, 10> aim_time;
    Seconds<0.01, 60> rest_time;
    Speed<1, 3000> speed;
    Count<1, 9999> damage;
    Seconds<0.01, 10> life_time;
};
BOOST_DESCRIBE_STRUCT(GunTuning, (), (range, aim_time, rest_time, speed, damage, life_time))

struct BurstTuning {
    Count<1, 20> fewest;
    Count<1, 20> most;
    Seconds<0.01, 5> interval;
};
BOOST_DESCRIBE_STRUCT(BurstTuning, (), (fewest, most, interval))

struct SoldierTuning {
    Vitals vitals;
    Speed<0, 300> walk_speed;
    Speed<0, 300> charge_speed;
    Seconds<0.01, 10> turn_time;
    Count<0, 264> hearing;
    Seconds<0.01, 5> reaction_time;
    bool aims = false;
    GunTuning gun;
    BurstTuning burst;
};
BOOST_DESCRIBE_STRUCT(SoldierTuning, (),
                      (vitals, walk_speed, charge_speed, turn_time, hearing, reaction_time, aims, gun, burst))

struct FlightTuning {
    Speed<0, 600> speed;
    Acceleration<1, 6000> acceleration;
    Count<0, 264> distance;
    Count<0, 130> height;
};
BOOST_DESCRIBE_STRUCT(FlightTuning, (), (speed, acceleration, distance, height))

struct GreyDroneTuning {
    Vitals vitals;
    FlightTuning flight;
    Count<0, 264> range;
    Count<0, 264> dive_range;
    Seconds<0.01, 10> aim_time;
    Speed<0, 900> dive_speed;
    Seconds<0.01, 10> dive_time;
    Seconds<0.01, 60> rest_time;
};
BOOST_DESCRIBE_STRUCT(GreyDroneTuning, (),
                      (vitals, flight, range, dive_range, aim_time, dive_speed, dive_time, rest_time))

struct RedDroneTuning {
    Vitals vitals;
    FlightTuning flight;
    GunTuning gun;
};
BOOST_DESCRIBE_STRUCT(RedDroneTuning, (), (vitals, flight, gun))

struct MineTuning {
    Vitals vitals;
    Speed<0, 600> speed;
    Count<0, 2000> roam_across;
    Count<0, 2000> roam_down;
};
BOOST_DESCRIBE_STRUCT(MineTuning, (), (vitals, speed, roam_across, roam_down))

struct BomberTuning {
    Vitals vitals;
    Speed<0, 600> speed;
    Count<0, 2000> roam_across;
    Count<0, 264> range;
    Count<0, 264> drop_range;
    Seconds<0.01, 10> aim_time;
    Seconds<0.01, 60> rest_time;
};
BOOST_DESCRIBE_STRUCT(BomberTuning, (), (vitals, speed, roam_across, range, drop_range, aim_time, rest_time))

struct BombTuning {
    Seconds<0.01, 20> fuse_time;
    Speed<0, 600> roll_speed;
    Factor<0, 1> bounce;
    Factor<0, 1> friction;
    Count<1, 256> blast_radius;
    Count<1, 9999> damage;
};
BOOST_DESCRIBE_STRUCT(BombTuning, (), (fuse_time, roll_speed, bounce, friction, blast_radius, damage))

struct Tuning {
    Acceleration<60, 10'000> gravity;
    Speed<30, 1800> fall_speed;
    Count<0, 140> sight_height;
    Count<320, 100'000> wake_across;
    Count<180, 100'000> wake_down;
    Count<0, 9999> touch_damage;
    Speed<0, 900> touch_push;
    SoldierTuning green_soldier;
    SoldierTuning blue_soldier;
    GreyDroneTuning grey_drone;
    RedDroneTuning red_drone;
    MineTuning splitter;
    MineTuning shard;
    BomberTuning bomber;
    BombTuning bomb;
};
BOOST_DESCRIBE_STRUCT(Tuning, (),
                      (gravity, fall_speed, sight_height, wake_across, wake_down, touch_damage, touch_push,
                       green_soldier, blue_soldier, grey_drone, red_drone, splitter, shard, bomber, bomb))

} // namespace signalfire::enemies
