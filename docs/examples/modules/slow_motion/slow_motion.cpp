// SlowMotion: the game slows down for a moment when a goal is destroyed. The ticks themselves are the same.
#include "core/bus/module.hpp"
#include "core/config/units.hpp"
#include "core/events/combat.hpp"
#include "core/events/host.hpp"
#include "core/events/tick.hpp"

namespace signalfire::slow_motion {
namespace {

struct Tuning {
    Count<5, 100> percent;
    Seconds<0, 10> time;
};
BOOST_DESCRIBE_STRUCT(Tuning, (), (percent, time))

} // namespace

void wire(Module& m) {
    const auto& tuning = m.tuning<Tuning>();
    const auto& pace = m.publisher<PaceRequested>();
    auto& slowed = m.on_reset([](const Reset&) { return Timer{}; });
    // The host's pace outlasts a Reset or a Rewind, and so must the memory of having asked for it.
    auto& asked = m.lasting<bool>();

    m.on<Died>([&](const Died& died) {
        if (died.role == Role::goal) {
            slowed.start(tuning.time);
        }
    });
    m.on<Settled>([&](const Settled&) {
        if (std::exchange(asked, slowed.running()) != slowed.running()) {
            pace({asked ? tuning.percent.value : 100, m.name()});
        }
        slowed.tick();
    });
}

} // namespace signalfire::slow_motion
