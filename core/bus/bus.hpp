// Bus: carries facts, commands and phases to their listeners. Modules reach it through Module, never directly.
//
// Facts are queued first in, first out, so that no handler is re-entered and nobody hears an effect before its cause.
// Presentation's facts have a queue of their own, so that they can never reorder gameplay's. Commands wait for the
// host to take them. Phases are emitted at once, and have no number.
#pragma once

#include "core/bus/mailbox.hpp"
#include "core/bus/signal.hpp"

#include <list>
#include <map>

namespace signalfire {

/// All that belongs to one type of event.
struct Channel {
    explicit Channel(const EventType& of) : type(&of), mailboxes{Mailbox(of.mould), Mailbox(of.mould)} {}

    const EventType* type;
    Signal signal;
    /// One is filled while the other is delivered, so that a handler may publish the very type that it hears.
    std::array<Mailbox, 2> mailboxes;
};

/// One module's way into one channel.
struct Sender {
    Channel* channel;
    Name module;
    ModuleKind queue;
    /// Set while this sender's parcel is the open one, so that adding to that need not look at the queue.
    Mailbox* filling = nullptr;
    Seq cause{};
};

class Bus {
public:
    Channel& channel(const EventType& type);
    Sender& sender(const EventType& type, Name module, ModuleKind queue);

    /// `slot` hears each fact and command before the listeners of its type do, as a burst of one Envelope.
    [[nodiscard]] Connection connect_to_all(Name listener, Signal::Slot slot, Stopwatch* stopwatch = nullptr);

    /// Queues a fact. Returns the number that a gameplay fact will have; presentation's are not known in advance.
    template <typename Event>
    Seq publish(Sender& sender, const Event& event, Seq cause) {
        if (sender.filling == nullptr || sender.cause != cause) {
            open_parcel(sender, cause);
        }
        sender.filling->add(event);
        const Seq seq{next_.value + static_cast<std::int64_t>(gameplay_.undelivered()) - 1};
        return sender.queue == ModuleKind::gameplay ? seq : Seq{};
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
    /// Consecutive facts with one sender and one cause.
    struct Parcel {
        Sender* sender;
        Seq cause;
        Mailbox* mailbox;
        std::size_t start; ///< In the mailbox.
        std::size_t count; ///< Set when it is closed, so that publishing has only the mailbox's size to keep up.
    };
    struct Queue {
        EventClass event_class;
        /// Like a channel's mailboxes, one is filled while the other is delivered.
        std::array<std::vector<Parcel>, 2> batches{};
        std::size_t filling = 0;
        Parcel* open = nullptr; ///< The last of the batch that is being filled, unless that is empty.
        std::size_t closed = 0; ///< The undelivered facts in all other parcels.

        std::size_t in_open_parcel() const { return open == nullptr ? 0 : open->mailbox->size() - open->start; }
        std::size_t undelivered() const { return closed + in_open_parcel(); }
    };

    void drain(Queue& queue) {
        if (queue.open != nullptr) {
            deliver_cascade(queue);
        }
        handling_ = {};
    }
    void open_parcel(Sender& sender, Seq cause);
    static void close_parcel(Queue& queue);
    void deliver_cascade(Queue& queue);
    void deliver_long_cascade(Queue& queue);
    void deliver_batch(Queue& queue);
    void announce(const Parcel& parcel, EventClass event_class, Seq first) const;
    void announce(const Envelope& envelope) const;

    std::list<Sender> senders_;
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
