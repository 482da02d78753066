// Achievements: honours that are earned once, shown for a moment, and kept on disk.
#include "core/bus/module.hpp"
#include "core/config/units.hpp"
#include "core/events/combat.hpp"
#include "core/events/frame.hpp"
#include "core/events/mission.hpp"
#include "core/events/tick.hpp"

#include <set>

namespace signalfire::achievements {
namespace {

struct Tuning {
    Seconds<0, 60> banner_time;
};
BOOST_DESCRIBE_STRUCT(Tuning, (), (banner_time))

struct Honours {
    std::set<Name> earned;
};
BOOST_DESCRIBE_STRUCT(Honours, (), (earned))

struct State {
    bool counts = false; ///< A demo or a shielded run earns nothing.
    bool wounded = false;
    Name banner{};
    Timer showing{};
};

} // namespace

void wire(Module& m) {
    const auto& tuning = m.tuning<Tuning>();
    auto& honours = m.saved<Honours>();
    auto& state = m.on_reset([](const Reset& reset) { return State{.counts = reset.mode == Mode::play}; });
    const auto& award = m.keep([&](bool deserved, Name title) {
        if (deserved && state.counts && honours.earned.insert(title).second) {
            state.banner = title;
            state.showing.start(tuning.banner_time);
        }
    });

    m.on<Damaged>([&](const Damaged& wound) { state.wounded = state.wounded || wound.role == Role::player; });
    m.on<Died>([&](const Died& died) { award(died.role == Role::foe && died.source_kind == "drum", "Demolition"); });
    m.on<MissionComplete>([&](const MissionComplete&) { award(!state.wounded, "Not a scratch"); });
    m.on<Settled>([&](const Settled& world) {
        state.counts = state.counts && !world.controls.shield;
        state.showing.tick();
    });
    m.on<Draw>([&](const Draw& draw) {
        if (state.showing.running()) {
            draw.canvas.text(Layer::overlay, state.banner.view(), {screen.width / 2, 72}, {.align = Align::centre});
        }
    });
}

} // namespace signalfire::achievements
