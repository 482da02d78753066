#include "core/bus/signal.hpp"

#include <boost/signals2/dummy_mutex.hpp>
#include <boost/signals2/signal_type.hpp>

namespace signalfire {
namespace signals2 = boost::signals2;

struct Signal::Slots {
    // A game runs on one thread, so nothing needs a lock.
    signals2::signal_type<void(const Burst&), signals2::keywords::mutex_type<signals2::dummy_mutex>>::type signal;
};

Signal::Signal() : slots_(std::make_unique<Slots>()) {}

Signal::~Signal() = default;

Connection Signal::connect(Name listener, Slot slot) {
    const auto blaming = [listener, slot = std::move(slot)](const Burst& burst) {
        try {
            slot(burst);
        } catch (const InputError&) {
            throw;
        } catch (const std::exception& error) {
            throw ModuleError("module '" + listener.string() + "' failed on " + burst.type->name + ": " + error.what());
        }
    };
    return std::make_shared<signals2::scoped_connection>(slots_->signal.connect(blaming));
}

void Signal::emit(const Burst& burst) const {
    slots_->signal(burst);
}

std::size_t Signal::connections() const {
    return slots_->signal.num_slots();
}

} // namespace signalfire
