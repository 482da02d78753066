// Starter: counts the player's jumps, shows the count, and announces when it reaches a goal.
#include "core/bus/module.hpp"
#include "core/config/units.hpp"
#include "core/events/frame.hpp"
#include "core/events/lifecycle.hpp"
#include "modules/starter/events.hpp"

namespace signalfire::starter {
namespace {

/// Read from config/starter.toml.
struct Tuning {
    Count<1, 1000> goal;
};
BOOST_DESCRIBE_STRUCT(Tuning, (), (goal))

/// All that a run changes.
struct State {
    int jumps = 0;
};

} // namespace

void wire(Module& m) {
    // Each is a reference, because a copy would be gone before the first handler runs.
    const auto& tuning = m.tuning<Tuning>();
    const auto& reached = m.publisher<StarterReached>();
    auto& state = m.on_reset([](const Reset&) { return State{}; });

    m.on<Jumped>([&](const Jumped&) {
        if (++state.jumps == tuning.goal) {
            reached({state.jumps});
        }
    });
    m.on<Draw>([&](const Draw& draw) {
        if (state.jumps > 0) {
            draw.canvas.text(Layer::hud, "starter: " + std::to_string(state.jumps), {8, 64});
        }
    });
}

} // namespace signalfire::starter
