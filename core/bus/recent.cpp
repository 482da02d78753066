#include "core/bus/recent.hpp"

namespace signalfire {

void RecentEvents::remember(const Envelope& envelope) {
    Ring& ring = rings_[envelope.type];
    const Mould& mould = *envelope.type->mould;
    if (ring.next == ring.events.size()) {
        // All at once, so that later ticks need not allocate. An event that owns memory may be as large as a map.
        ring.events.resize(mould.needs_destroying ? ring.next + 1 : kept_of_each_type, AnyValue(mould, envelope.event));
        ring.envelopes.reserve(kept_of_each_type);
    }
    mould.assign(ring.events[ring.next].get(), envelope.event);
    ring.envelopes.resize(std::max(ring.envelopes.size(), ring.next + 1));
    ring.envelopes[ring.next] = envelope;
    ring.envelopes[ring.next].event = ring.events[ring.next].get();
    ring.next = (ring.next + 1) % kept_of_each_type;
}

void RecentEvents::forget() {
    for (auto& [type, ring] : rings_) {
        ring.envelopes.clear();
        ring.next = 0;
    }
}

std::vector<Envelope> RecentEvents::chain(Seq seq) const {
    std::vector<Envelope> chain;
    for (auto link = find(seq); link; link = link->cause < link->seq ? find(link->cause) : std::nullopt) {
        chain.push_back(*link);
    }
    return chain;
}

std::vector<Envelope> RecentEvents::latest(std::size_t count) const {
    std::vector<Envelope> all;
    for (const auto& [type, ring] : rings_) {
        all.insert(all.end(), ring.envelopes.begin(), ring.envelopes.end());
    }
    std::vector<Envelope> newest(std::min(count, all.size()));
    std::ranges::partial_sort_copy(all, newest, std::greater{}, &Envelope::seq, &Envelope::seq);
    return newest;
}

std::optional<Envelope> RecentEvents::find(Seq seq) const {
    for (const auto& [type, ring] : rings_) {
        if (const auto found = std::ranges::find(ring.envelopes, seq, &Envelope::seq); found != ring.envelopes.end()) {
            return *found;
        }
    }
    return std::nullopt;
}

} // namespace signalfire
