// The five families of props, each in a file of its own. They share only the supply of ids.
#pragma once

#include "core/bus/module.hpp"
#include "core/config/units.hpp"

namespace signalfire::props {

struct DrumTuning {
    Vitals vitals;
    Count<0, 256> blast_radius;
    Count<0, 9999> blast_damage;
    Count<0, 9999> damage_to_player;
};
BOOST_DESCRIBE_STRUCT(DrumTuning, (), (vitals, blast_radius, blast_damage, damage_to_player))

struct WeakDoorTuning {
    Vitals vitals;
};
BOOST_DESCRIBE_STRUCT(WeakDoorTuning, (), (vitals))

struct DoorTuning {
    Seconds<0, 5> opening_time;
    WeakDoorTuning weak;
};
BOOST_DESCRIBE_STRUCT(DoorTuning, (), (opening_time, weak))

struct PickupTuning {
    Count<1, 9999> healing;
    Seconds<0.01, 600> restock_time;
};
BOOST_DESCRIBE_STRUCT(PickupTuning, (), (healing, restock_time))

struct LiftTuning {
    Speed<1, 600> speed;
    Seconds<0, 60> wait_time;
};
BOOST_DESCRIBE_STRUCT(LiftTuning, (), (speed, wait_time))

/// Of a keycard or a locked door. `signalfire check` warns of any other colour, which plays as red.
inline Name color_of(const Placement& placed) {
    const std::string_view color = property(placed.properties, "color");
    return color == "green" || color == "blue" ? Name(color) : Name("red");
}

void wire_drums(Module& m, Ids& ids, const DrumTuning& tuning);
void wire_doors(Module& m, Ids& ids, const DoorTuning& tuning);
void wire_pickups(Module& m, Ids& ids, const PickupTuning& tuning);
void wire_lifts(Module& m, Ids& ids, const LiftTuning& tuning);
void wire_zones(Module& m);

} // namespace signalfire::props
