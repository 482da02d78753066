// Combo: kills in quick succession earn a growing bonus.
#include "core/bus/module.hpp"
#include "core/config/units.hpp"
#include "core/events/combat.hpp"
#include "core/events/frame.hpp"
#include "core/events/mission.hpp"
#include "core/events/tick.hpp"
#include "modules/combo/events.hpp"

namespace signalfire::combo {
namespace {

struct Tuning {
    Seconds<0.01, 60> window;
    Count<0, 1000> bonus;
};
BOOST_DESCRIBE_STRUCT(Tuning, (), (window, bonus))

struct State {
    int kills = 0;
    Timer window{};
};

} // namespace

void wire(Module& m) {
    const auto& tuning = m.tuning<Tuning>();
    const auto& grew = m.publisher<ComboGrew>();
    const auto& scored = m.publisher<Scored>();
    auto& state = m.on_reset([](const Reset&) { return State{}; });

    m.on<Died>([&](const Died& died) {
        if (died.role != Role::foe) {
            return;
        }
        state = {state.kills + 1, Timer(tuning.window)};
        if (state.kills > 1) {
            grew({state.kills});
            scored({tuning.bonus * (state.kills - 1), "combo", died.at});
        }
    });
    m.on<Tick>([&](const Tick&) {
        if (state.window.tick()) {
            state = {};
        }
    });
    m.on<Draw>([&](const Draw& draw) {
        if (state.kills > 1) {
            draw.canvas.text(Layer::hud, "x" + std::to_string(state.kills), {8, 64}, {.big = true});
        }
    });
}

} // namespace signalfire::combo
