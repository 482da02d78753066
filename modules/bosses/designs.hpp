// The three bosses, each with its table in config/bosses.toml.
#pragma once

#include "modules/bosses/attacks.hpp"

namespace signalfire::bosses {

/// A part that can be shot off.
struct Limb {
    Vitals vitals;
};
BOOST_DESCRIBE_STRUCT(Limb, (), (vitals))

struct WalkerTuning {
    Vitals vitals;
    Limb parts;
    Speed<10, 300> walk_speed;
    StreamTuning cannon;
    BarrageTuning mortar;
    StreamTuning stomp;
    FanTuning glare;
    FlightTuning leap;
};
BOOST_DESCRIBE_STRUCT(WalkerTuning, (), (vitals, parts, walk_speed, cannon, mortar, stomp, glare, leap))

struct FurnaceTuning {
    Vitals vitals;
    Limb parts;
    Time burn_time;
    Time drip_time;
    StreamTuning jet;
    BarrageTuning embers;
    FanTuning belch;
    FlightTuning flyover;
    StreamTuning stomp;
};
BOOST_DESCRIBE_STRUCT(FurnaceTuning, (), (vitals, parts, burn_time, drip_time, jet, embers, belch, flyover, stomp))

struct RushTuning {
    Time tell_time;
    ShotSpeed speed;
};
BOOST_DESCRIBE_STRUCT(RushTuning, (), (tell_time, speed))

struct BorerTuning {
    Vitals vitals;
    Limb parts;
    RushTuning surface;
    RushTuning breach;
    RushTuning charge;
    StreamTuning gun;
    FanTuning spit;
    BarrageTuning rockfall;
};
BOOST_DESCRIBE_STRUCT(BorerTuning, (), (vitals, parts, surface, breach, charge, gun, spit, rockfall))

Design siege_walker(const Module& m, const WalkerTuning& tuning);
Design furnace(const Module& m, const FurnaceTuning& tuning);
Design borer(const Module& m, const BorerTuning& tuning);

} // namespace signalfire::bosses
