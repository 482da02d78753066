// Signal: a thin face on Boost.Signals2, which takes so long to compile that only signal.cpp includes it.
#pragma once

#include "core/bus/event.hpp"

namespace signalfire {

/// Consecutive events of one type. One emit delivers them all, because an emit costs more than most handlers do.
struct Burst {
    const EventType* type = nullptr;
    const void* events = nullptr; ///< An array of `count` events.
    std::size_t count = 1;
    Seq first{};
};

/// A scoped connection: the slot is called for as long as this is kept.
using Connection = std::shared_ptr<void>;

/// The real time that one module spends in its handlers. No clock is read unless it is running.
struct Stopwatch {
    Name module;
    bool running = false;
    double seconds = 0;
};

class Signal {
public:
    /// `context` must outlive the connection.
    struct Slot {
        void (*call)(const void* context, const Burst& burst);
        const void* context;

        void operator()(const Burst& burst) const { call(context, burst); }
    };

    Signal();
    ~Signal();

    /// Slots are called in the order of their connection. What one throws is passed on as a ModuleError that names
    /// `listener` and the event. A stopwatch must outlive the connection.
    [[nodiscard]] Connection connect(Name listener, Slot slot, Stopwatch* stopwatch = nullptr);
    void emit(const Burst& burst) const;
    std::size_t connections() const;

private:
    struct Slots;
    std::unique_ptr<Slots> slots_;
};

} // namespace signalfire
