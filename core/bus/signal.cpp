#include "core/bus/signal.hpp"

#include <boost/signals2/dummy_mutex.hpp>
#include <boost/signals2/signal_type.hpp>

#include <chrono>

namespace signalfire {
namespace signals2 = boost::signals2;
namespace {

void call_timed(const Signal::Slot& slot, const Burst& burst, Stopwatch& stopwatch) {
    const auto start = std::chrono::steady_clock::now();
    slot(burst);
    stopwatch.seconds += std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

[[noreturn]] void blame(Name listener, const Burst& burst, const std::string& cause) {
    throw ModuleError("module '" + listener.string() + "' failed on " + burst.type->name + ": " + cause);
}

/// A slot that says whose it is when it fails.
struct NamedSlot {
    using result_type = void;

    Name listener;
    Signal::Slot slot;
    Stopwatch* stopwatch = nullptr;

    void operator()(const Burst& burst) const {
        try {
            stopwatch != nullptr && stopwatch->running ? call_timed(slot, burst, *stopwatch) : slot(burst);
        } catch (const InputError&) {
            throw;
        } catch (const std::exception& error) {
            blame(listener, burst, error.what());
        } catch (...) {
            blame(listener, burst, "it threw something that is not a std::exception");
        }
    }
};

} // namespace

struct Signal::Slots {
    // A game runs on one thread, so nothing needs a lock. The slots are held as they are, with no boost::function
    // between.
    signals2::signal_type<void(const Burst&), signals2::keywords::mutex_type<signals2::dummy_mutex>,
                          signals2::keywords::slot_function_type<NamedSlot>>::type signal;
};

Signal::Signal() : slots_(std::make_unique<Slots>()) {}

Signal::~Signal() = default;

Connection Signal::connect(Name listener, Slot slot, Stopwatch* stopwatch) {
    return std::make_shared<signals2::scoped_connection>(slots_->signal.connect(NamedSlot{listener, slot, stopwatch}));
}

// Left to itself, the compiler makes several calls for each step from one slot to the next.
[[gnu::flatten]] void Signal::emit(const Burst& burst) const {
    slots_->signal(burst);
}

std::size_t Signal::connections() const {
    return slots_->signal.num_slots();
}

} // namespace signalfire
