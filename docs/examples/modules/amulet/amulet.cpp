// Amulet: a pickup that protects the player for a while.
#include "core/bus/module.hpp"
#include "core/config/units.hpp"
#include "core/events/combat.hpp"
#include "core/events/frame.hpp"
#include "core/events/lifecycle.hpp"
#include "core/events/mission.hpp"
#include "core/events/tick.hpp"

namespace signalfire::amulet {
namespace {

struct Tuning {
    Seconds<0, 600> safe_time;
};
BOOST_DESCRIBE_STRUCT(Tuning, (), (safe_time))

} // namespace

void wire(Module& m) {
    const auto& tuning = m.tuning<Tuning>();
    const auto& sprite = m.sprite("icon_shield");
    const auto& spawned = m.publisher<Spawned>();
    const auto& collected = m.publisher<Collected>();
    const auto& removed = m.publisher<Removed>();
    const auto& protect = m.publisher<Protected>();
    m.spawns("amulet");

    auto& all = m.on_reset([&](const Reset& reset) {
        std::vector<Body> fresh;
        for (Ids ids = m.ids(); const Placement& placed : reset.level->objects) {
            if (placed.kind == "amulet") {
                fresh.push_back({ids.next(), "amulet", Role::pickup, Team::none, Box::standing(placed.feet, {16, 16})});
                spawned(Spawned::of(fresh.back()));
            }
        }
        return fresh;
    });
    m.on<Move>([&](const Move& world) { std::ranges::for_each(all, world.offer); });
    m.on<Strike>([&](const Strike& world) {
        const auto found = std::ranges::find_if(all, [&](const Body& each) { return world.player_touching(each.box); });
        if (found != all.end()) {
            const Seq taking = collected({.target = world.player->id, .item = "amulet", .at = found->box.centre()});
            protect({world.player->id, tuning.safe_time}, taking);
            removed(Removed::of(*found), taking);
            all.erase(found);
        }
    });
    m.on<Draw>([&](const Draw& draw) {
        for (const Body& each : all) {
            draw.canvas.sprite(Layer::background, sprite, each.box.centre());
        }
    });
}

} // namespace signalfire::amulet
