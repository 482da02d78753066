#include "core/bus/bus.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace signalfire {
namespace {

// A cascade is taken to be endless when it is this long or this wide. Real ones are some five batches long.
constexpr int longest_cascade = 1000;
constexpr std::int64_t widest_cascade = 1'000'000;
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

const Sender& Bus::sender(const EventType& type, Name module, ModuleKind queue) {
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
    return static_cast<std::size_t>(gameplay_.undelivered + presentation_.undelivered) + commands_.size();
}

Name Bus::last_publisher() const {
    for (const Queue* queue : {&gameplay_, &presentation_}) {
        if (!queue->batch.empty()) {
            return queue->batch.back().sender->module;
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

void Bus::open_parcel(Queue& queue, const Sender& sender, Seq cause) {
    queue.batch.emplace_back() = {&sender, cause, sender.channel->mailboxes[queue.filling].size(), 0};
}

void Bus::deliver_cascade(Queue& queue) {
    std::vector<std::string> cycle;
    for (int length = 0; queue.undelivered > 0; ++length) {
        const bool endless = length == longest_cascade || queue.undelivered > widest_cascade;
        for (std::size_t i = 0; (endless || length >= suspicious_cascade) && i < queue.batch.size(); ++i) {
            note_once(*queue.batch[i].sender, cycle);
        }
        if (endless) {
            throw ModuleError(fmt::format("these events cause one another without end: {}", fmt::join(cycle, " -> ")));
        }
        deliver_batch(queue);
    }
}

void Bus::deliver_batch(Queue& queue) {
    const std::size_t side = std::exchange(queue.filling, 1 - queue.filling);
    queue.delivering.swap(queue.batch);
    for (auto parcel = queue.delivering.begin(); parcel != queue.delivering.end();) {
        const Channel& channel = *parcel->sender->channel;
        const Mailbox& mailbox = channel.mailboxes[side];
        Burst burst{channel.type, mailbox.at(parcel->start), 0, next_};
        for (; parcel != queue.delivering.end() && parcel->sender->channel == &channel; ++parcel) {
            const Seq first = next_;
            next_.value += static_cast<std::int64_t>(parcel->count);
            queue.undelivered -= static_cast<std::int64_t>(parcel->count);
            burst.count += parcel->count;
            if (anyone_hears_everything_) {
                announce(*parcel, mailbox, queue.event_class, first);
            }
        }
        channel.signal.emit(burst);
    }
    for (const Parcel& parcel : queue.delivering) {
        parcel.sender->channel->mailboxes[side].clear();
    }
    queue.delivering.clear();
}

void Bus::announce(const Parcel& parcel, const Mailbox& mailbox, EventClass event_class, Seq first) const {
    for (std::size_t i = 0; i < parcel.count; ++i) {
        const Seq seq{first.value + static_cast<std::int64_t>(i)};
        announce({parcel.sender->channel->type, mailbox.at(parcel.start + i), event_class, parcel.sender->module, seq,
                  parcel.cause});
    }
}

void Bus::announce(const Envelope& envelope) const {
    everything_.emit({envelope.type, &envelope, 1, envelope.seq});
}

} // namespace signalfire
