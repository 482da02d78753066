#include "core/bus/recent.hpp"

namespace signalfire {

void RecentEvents::remember(const Envelope& envelope) {
    Ring& ring = rings_[envelope.type];
    if (!ring.events) {
        ring.events = envelope.type->make_mailbox();
    }
    ring.events->put(ring.next, envelope.event);
    ring.envelopes.resize(std::max(ring.envelopes.size(), ring.next + 1));
    ring.envelopes[ring.next] = envelope;
    ring.next = (ring.next + 1) % kept_of_each_type;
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
        for (std::size_t i = 0; i < ring.envelopes.size(); ++i) {
            all.emplace_back(ring.envelopes[i]).event = ring.events->at(i);
        }
    }
    std::vector<Envelope> newest(std::min(count, all.size()));
    std::ranges::partial_sort_copy(all, newest, std::greater{}, &Envelope::seq, &Envelope::seq);
    return newest;
}

std::optional<Envelope> RecentEvents::find(Seq seq) const {
    for (const auto& [type, ring] : rings_) {
        if (const auto found = std::ranges::find(ring.envelopes, seq, &Envelope::seq); found != ring.envelopes.end()) {
            Envelope envelope = *found;
            envelope.event = ring.events->at(static_cast<std::size_t>(found - ring.envelopes.begin()));
            return envelope;
        }
    }
    return std::nullopt;
}

} // namespace signalfire
