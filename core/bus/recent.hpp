// RecentEvents: the latest events of each type, so that presentation can follow a chain of causes.
#pragma once

#include "core/bus/event.hpp"

#include <map>

namespace signalfire {

class RecentEvents {
public:
    /// Counted by type, so that frequent events do not push out the rare ones that they came from.
    static constexpr std::size_t kept_of_each_type = 256;

    void remember(const Envelope& envelope);
    void forget();

    /// That event, then its cause, and so on for as far as they are remembered. Good until the next is delivered.
    std::vector<Envelope> chain(Seq seq) const;

    /// Up to `count` of the latest, newest first. Good until the next is delivered.
    std::vector<Envelope> latest(std::size_t count) const;

private:
    struct Ring {
        std::vector<AnyValue> events;
        std::vector<Envelope> envelopes;
        std::size_t next = 0;
    };

    std::optional<Envelope> find(Seq seq) const;

    std::map<const EventType*, Ring> rings_;
};

} // namespace signalfire
