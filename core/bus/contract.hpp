// Contract: what a module hears, publishes and spawns, recorded while it is wired; and the rules that contracts obey.
#pragma once

#include "core/bus/event.hpp"

namespace signalfire {

struct Contract {
    Name name;
    ModuleKind kind = ModuleKind::presentation;
    std::vector<const EventType*> hears{};
    std::vector<const EventType*> publishes{};
    std::vector<std::string> spawns{};
    bool hears_everything = false; ///< Every fact and command, besides `hears`.
};

struct Word {
    const EventType* type;
    EventClass event_class;
};

/// Every event and phase that some module hears or publishes, in order of name.
using Vocabulary = std::vector<Word>;

/// Throws a ModuleError that names the module and the event if the contracts break a rule of the bus.
Vocabulary check_contracts(std::span<const Contract> contracts);

} // namespace signalfire
