#include "core/bus/bus.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace signalfire {
namespace {

// A cascade is taken to be endless when it is this long or this wide. Real ones are some five batches long.
constexpr int longest_cascade = 1000;
constexpr std::size_t widest_cascade = 1'000'000;
constexpr int suspicious_cascade = 12;

void note_once(const Sender& sender, std::vector<std::string>& names) {
    std::string name = fmt::format("{} (from {})", sender.channel->type->name, sender.module.view());
    if (std::ranges::find(names, name) == names.end()) {
        names.push_back(std::move(name));
    }
}

} // namespace

Channel& Bus::channel(const EventType& type) {
    return channels_.try_emplace(&type, type).first->second;
}

Sender& Bus::sender(const EventType& type, Name module, ModuleKind queue) {
    return senders_.emplace_back(Sender{&channel(type), module, queue});
}

Connection Bus::connect_to_all(Name listener, Signal::Slot slot, Stopwatch* stopwatch) {
    anyone_hears_everything_ = true;
    return everything_.connect(listener, slot, stopwatch);
}

void Bus::post(Letter command) {
    if (!muted_) {
        commands_.push_back(std::move(command));
    }
}

void Bus::deliver(const Letter& command) {
    Envelope numbered = static_cast<const Envelope&>(command);
    numbered.seq = {next_.value++};
    announce(numbered);
    channel(*command.type).signal.emit({command.type, command.event, 1, numbered.seq});
    drain(gameplay_);
}

void Bus::emit_phase(Channel& channel, const void* phase) {
    channel.signal.emit({channel.type, phase});
    drain(gameplay_);
}

std::size_t Bus::waiting() const {
    return gameplay_.undelivered() + presentation_.undelivered() + commands_.size();
}

Name Bus::last_publisher() const {
    for (const Queue* queue : {&gameplay_, &presentation_}) {
        if (queue->open != nullptr) {
            return queue->open->sender->module;
        }
    }
    return commands_.empty() ? Name{} : commands_.back().publisher;
}

std::size_t Bus::connections() const {
    std::size_t count = everything_.connections();
    for (const auto& [type, channel] : channels_) {
        count += channel.signal.connections();
    }
    return count;
}

void Bus::open_parcel(Sender& sender, Seq cause) {
    Queue& queue = sender.queue == ModuleKind::gameplay ? gameplay_ : presentation_;
    close_parcel(queue);
    Mailbox& mailbox = sender.channel->mailboxes[queue.filling];
    queue.open = &queue.batches[queue.filling].emplace_back();
    *queue.open = {&sender, cause, &mailbox, mailbox.size(), 0};
    sender.filling = &mailbox;
    sender.cause = cause;
}

void Bus::close_parcel(Queue& queue) {
    if (queue.open != nullptr) {
        queue.open->sender->filling = nullptr;
        queue.open->count = queue.in_open_parcel();
        queue.closed += std::exchange(queue.open, nullptr)->count;
    }
}

[[gnu::flatten]] void Bus::deliver_cascade(Queue& queue) {
    for (int length = 0; queue.open != nullptr; ++length) {
        if (length == suspicious_cascade || queue.undelivered() > widest_cascade) {
            deliver_long_cascade(queue);
            return;
        }
        deliver_batch(queue);
    }
}

/// Keeps the names of the events, in case the cascade turns out to be endless.
[[gnu::noinline]] void Bus::deliver_long_cascade(Queue& queue) {
    std::vector<std::string> cycle;
    for (int length = suspicious_cascade; queue.open != nullptr; ++length) {
        for (const Parcel& parcel : queue.batches[queue.filling]) {
            note_once(*parcel.sender, cycle);
        }
        if (length == longest_cascade || queue.undelivered() > widest_cascade) {
            throw ModuleError(fmt::format("these events cause one another without end: {}", fmt::join(cycle, " -> ")));
        }
        deliver_batch(queue);
    }
}

void Bus::deliver_batch(Queue& queue) {
    close_parcel(queue);
    std::vector<Parcel>& parcels = queue.batches[queue.filling];
    queue.filling = 1 - queue.filling;
    for (auto parcel = parcels.begin(); parcel != parcels.end();) {
        const Channel& channel = *parcel->sender->channel;
        const Mailbox* mailbox = parcel->mailbox;
        Burst burst{channel.type, mailbox->at(parcel->start), 0, next_};
        for (; parcel != parcels.end() && parcel->mailbox == mailbox; ++parcel) {
            const Seq first = next_;
            next_.value += static_cast<std::int64_t>(parcel->count);
            queue.closed -= parcel->count;
            burst.count += parcel->count;
            if (anyone_hears_everything_) {
                announce(*parcel, queue.event_class, first);
            }
        }
        channel.signal.emit(burst);
    }
    for (const Parcel& parcel : parcels) {
        parcel.mailbox->clear();
    }
    parcels.clear();
}

void Bus::announce(const Parcel& parcel, EventClass event_class, Seq first) const {
    for (std::size_t i = 0; i < parcel.count; ++i) {
        announce({parcel.sender->channel->type, parcel.mailbox->at(parcel.start + i), event_class,
                  parcel.sender->module, Seq{first.value + static_cast<std::int64_t>(i)}, parcel.cause});
    }
}

void Bus::announce(const Envelope& envelope) const {
    everything_.emit({envelope.type, &envelope, 1, envelope.seq});
}

} // namespace signalfire
