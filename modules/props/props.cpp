// Props: the things in a level that do not think.
#include "modules/props/props.hpp"

namespace signalfire::props {
namespace {

struct Tuning {
    DrumTuning drum;
    DoorTuning doors;
    PickupTuning pickups;
    LiftTuning lift;
};
BOOST_DESCRIBE_STRUCT(Tuning, (), (drum, doors, pickups, lift))

} // namespace

void wire(Module& m) {
    const auto& tuning = m.tuning<Tuning>();
    auto& ids = m.on_reset([&](const Reset&) { return m.ids(); });

    wire_drums(m, ids, tuning.drum);
    wire_doors(m, ids, tuning.doors);
    wire_pickups(m, ids, tuning.pickups);
    wire_lifts(m, ids, tuning.lift);
    wire_zones(m);
}

} // namespace signalfire::props
