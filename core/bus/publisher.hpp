// Publisher: the only way to publish an event. A module gets one from Module::publisher while it is wired.
#pragma once

#include "core/bus/bus.hpp"

namespace signalfire {

template <typename Event>
class Publisher {
    static_assert(!DeclaredAs<Event, EventClass::phase>, "only core emits phases");

public:
    Publisher(Bus& bus, Name module, ModuleKind kind)
        : bus_(&bus),
          sender_(&bus.sender(event_type<Event>(), module,
                              DeclaredAs<Event, EventClass::presentation> ? ModuleKind::presentation : kind)) {}

    /// The cause is the event that is being handled. Returns a gameplay fact's number, to be kept as a later cause.
    Seq operator()(const Event& event) const { return (*this)(event, bus_->handling()); }

    Seq operator()(const Event& event, Seq cause) const {
        if constexpr (DeclaredAs<Event, EventClass::command>) {
            bus_->post(command(event, sender_->module, cause));
            return {};
        } else {
            return bus_->publish(*sender_, event, cause);
        }
    }

private:
    Bus* bus_;
    Sender* sender_;
};

} // namespace signalfire
