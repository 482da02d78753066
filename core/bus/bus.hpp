// Bus: carries facts, commands and phases to their listeners. Modules reach it through Module, never directly.
//
// Facts are queued first in, first out, so that no handler is re-entered and nobody hears an effect before its cause.
// Presentation's facts have a queue of their own, so that they can never reorder gameplay's. Commands wait for the
// host to take them. Phases are emitted at once, and have no number.
#pragma once

#include "core/bus/signal.hpp"

#include <map>

namespace signalfire {

/// All that belongs to one type of event.
struct Channel {
    const EventType* type = nullptr;
    Signal signal;
    /// One is filled while the other is delivered, so that a handler may publish the very type that it hears.
    std::array<std::unique_ptr<Mailbox>, 2> mailboxes;
};

class Bus {
public:
    Channel& channel(const EventType& type);

    /// `slot` hears each fact and command, one at a time, before the listeners of its type do.
    [[nodiscard]] Connection connect_to_all(Name listener, std::function<void(const Envelope&)> slot,
                                            Stopwatch* stopwatch = nullptr);

    /// Queues a fact. Returns the number that a gameplay fact will have; presentation's are not known in advance.
    template <typename Event>
    Seq publish(Channel& channel, const Event& event, ModuleKind kind, Name publisher, Seq cause) {
        Queue& queue = kind == ModuleKind::gameplay ? gameplay_ : presentation_;
        Batch& batch = queue.batches[queue.filling];
        auto& events = static_cast<MailboxOf<Event>&>(*channel.mailboxes[queue.filling]).events;
        if (batch.runs.empty() || batch.runs.back().channel != &channel) {
            batch.runs.push_back({&channel, events.size(), 0});
        }
        ++batch.runs.back().count;
        batch.stamps.push_back({publisher, cause});
        events.push_back(event);
        const Seq seq{next_.value + queue.undelivered++};
        return kind == ModuleKind::gameplay ? seq : Seq{};
    }

    /// Keeps a command until take_commands(). While the bus is muted, it is dropped.
    void post(Letter command);
    std::vector<Letter> take_commands() { return std::exchange(commands_, {}); }

    /// Both deliver gameplay's facts afterwards, until there are none left.
    void deliver(const Letter& command);
    void emit_phase(Channel& channel, const void* phase);

    /// Delivers presentation's facts, until there are none left.
    void drain_presentation() { drain(presentation_); }

    /// How many facts and commands are waiting, and who published one of the latest.
    std::size_t waiting() const;
    Name last_publisher() const;

    /// The event that is being handled, which is the cause of whatever is published now.
    Seq handling() const { return handling_; }
    void set_handling(Seq seq) { handling_ = seq; }

    Seq next_seq() const { return next_; }
    /// So that ticks which are simulated again give their events the numbers that they had.
    void set_next_seq(Seq seq) { next_ = seq; }

    /// Muted while ticks are simulated again: what they do has been traced, played and saved once already.
    bool muted() const { return muted_; }
    void set_muted(bool muted) { muted_ = muted; }

    std::size_t connections() const;

private:
    struct Run {
        Channel* channel;
        std::size_t start; ///< In the channel's mailbox.
        std::size_t count;
    };
    struct Stamp {
        Name publisher;
        Seq cause;
    };
    /// The facts that were published while the batch before was delivered.
    struct Batch {
        std::vector<Run> runs;
        std::vector<Stamp> stamps;
    };
    struct Queue {
        EventClass event_class;
        std::array<Batch, 2> batches{};
        std::size_t filling = 0;
        std::int64_t undelivered = 0;
    };

    void drain(Queue& queue);
    void deliver_batch(Queue& queue, std::size_t side);
    void announce(const Envelope& envelope) const;
    static void name_publications(const Batch& batch, std::vector<std::string>& names);

    std::map<const EventType*, Channel> channels_;
    Signal everything_;
    bool anyone_hears_everything_ = false;
    Queue gameplay_{EventClass::gameplay};
    Queue presentation_{EventClass::presentation};
    std::vector<Letter> commands_;
    Seq next_{1};
    Seq handling_;
    bool muted_ = false;
};

} // namespace signalfire
