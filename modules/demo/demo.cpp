// The demo: whenever the game is Reset to the mode `demo`, plays the stages' solutions one after another.
#include "core/bus/module.hpp"
#include "core/config/units.hpp"
#include "core/events/combat.hpp"
#include "core/events/tick.hpp"
#include "modules/demo/reel.hpp"

namespace signalfire::demo {
namespace {

struct Tuning {
    Seconds<1, 600> length;
    Seconds<0.01, 10> linger_time;
};
BOOST_DESCRIBE_STRUCT(Tuning, (), (length, linger_time))

/// Shared, because lasting state is copied at each step of a rewind.
using Reels = std::shared_ptr<const std::vector<Reel>>;

struct State {
    bool on = false;
    std::string level{};
    Ticks time{};
    Ticks end{}; ///< 0 in a run that somebody else began, which has no reel yet.
};

/// The level's own reel, or with `skip` the one after it.
const Reel& reel_for(const std::vector<Reel>& reels, const std::string& level, bool skip) {
    const auto own = std::ranges::find_if(reels, [&](const Reel& reel) { return reel.start.level.name == level; });
    return reels[(static_cast<std::size_t>(own - reels.begin()) + (skip ? 1 : 0)) % reels.size()];
}

void feed(const Reel& reel, Ticks time, const Publisher<Input>& input) {
    for (const Step& step : std::ranges::equal_range(reel.steps, time, {}, &Step::at)) {
        input({step.held});
    }
}

} // namespace

void wire(Module& m) {
    const auto& tuning = m.tuning<Tuning>();
    const auto& input = m.publisher<Input>();
    const auto& restart = m.publisher<Reset>();
    auto& reels = m.lasting<Reels>();
    auto& state = m.on_reset([&](const Reset& reset) {
        return State{.on = m.by_hand() && reset.mode == Mode::demo,
                     .level = reset.level.name,
                     .end = reset.reason == "demo" ? Ticks(tuning.length) : Ticks{}};
    });
    const auto& end_soon = m.keep([&] { state.end = std::min(state.end, state.time + tuning.linger_time); });

    m.on<Died>([&](const Died& died) {
        if (died.role == Role::player) {
            end_soon();
        }
    });
    m.on<Settled>([&](const Settled&) {
        if (state.on && !reels) {
            reels = std::make_shared<const std::vector<Reel>>(read_reels());
        }
        if (!state.on || reels->empty()) {
            return;
        }
        const bool ends = ++state.time >= state.end;
        const Reel& reel = reel_for(*reels, state.level, ends && state.end != Ticks{});
        if (ends) {
            input({});
            restart(reel.start);
        } else if (reel.steps.empty() || state.time > reel.steps.back().at) {
            end_soon();
        }
        feed(reel, ends ? Ticks{} : state.time, input);
    });
}

} // namespace signalfire::demo
