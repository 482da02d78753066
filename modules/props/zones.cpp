#include "core/events/mission.hpp"
#include "core/events/tick.hpp"
#include "modules/props/props.hpp"

namespace signalfire::props {
namespace {

struct Zone {
    std::shared_ptr<const Placement> placed;
    bool occupied = false;
};

} // namespace

void wire_zones(Module& m) {
    const auto& entered = m.publisher<Entered>();
    m.spawns("zone");

    auto& zones = m.on_reset([](const Reset& reset) {
        std::vector<Zone> fresh;
        for (const Placement& placed : reset.level->objects) {
            if (placed.kind == "zone") {
                fresh.push_back({{reset.level.loaded, &placed}});
            }
        }
        return fresh;
    });
    m.on<Strike>([&](const Strike& world) {
        for (auto& [placed, occupied] : zones) {
            const bool inside = world.player != nullptr && world.player->box.overlaps(placed->area);
            if (!std::exchange(occupied, inside) && inside) {
                entered({placed->name, std::string(property(placed->properties, "hint"))});
            }
        }
    });
}

} // namespace signalfire::props
