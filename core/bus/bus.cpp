#include "core/bus/bus.hpp"

#include <fmt/format.h>

namespace signalfire {
namespace {

// A cascade is taken to be endless when it is this long or this wide. Real ones are some five batches long.
constexpr int longest_cascade = 1000;
constexpr std::size_t widest_cascade = 1'000'000;
constexpr int suspicious_cascade = 12;

} // namespace

Channel& Bus::channel(const EventType& type) {
    Channel& channel = channels_[&type];
    if (channel.type == nullptr) {
        channel.type = &type;
        if (type.make_mailbox != nullptr) {
            channel.mailboxes = {type.make_mailbox(), type.make_mailbox()};
        }
    }
    return channel;
}

Connection Bus::connect_to_all(Name listener, std::function<void(const Envelope&)> slot, Stopwatch* stopwatch) {
    anyone_hears_everything_ = true;
    auto opening = [this, slot = std::move(slot)](const Burst& burst) {
        handling_ = burst.first;
        slot(*static_cast<const Envelope*>(burst.events));
    };
    return everything_.connect(listener, std::move(opening), stopwatch);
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
        if (const auto& stamps = queue->batches[queue->filling].stamps; !stamps.empty()) {
            return stamps.back().publisher;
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

void Bus::drain(Queue& queue) {
    std::vector<std::string> cycle;
    for (int length = 0; queue.undelivered > 0; ++length) {
        const std::size_t side = std::exchange(queue.filling, 1 - queue.filling);
        const bool endless = length == longest_cascade || queue.batches[side].stamps.size() > widest_cascade;
        if (endless || length >= suspicious_cascade) {
            name_publications(queue.batches[side], cycle);
        }
        if (endless) {
            throw ModuleError(fmt::format("these events cause one another without end: {}", fmt::join(cycle, " -> ")));
        }
        deliver_batch(queue, side);
    }
    handling_ = {};
}

void Bus::deliver_batch(Queue& queue, std::size_t side) {
    Batch& batch = queue.batches[side];
    const Stamp* stamps = batch.stamps.data();
    for (const auto& [channel, start, count] : batch.runs) {
        const Mailbox& mailbox = *channel->mailboxes[side];
        const Seq first = next_;
        next_.value += static_cast<std::int64_t>(count);
        queue.undelivered -= static_cast<std::int64_t>(count);
        for (std::size_t i = 0; anyone_hears_everything_ && i < count; ++i) {
            const Seq seq{first.value + static_cast<std::int64_t>(i)};
            announce(
                {channel->type, mailbox.at(start + i), queue.event_class, stamps[i].publisher, seq, stamps[i].cause});
        }
        channel->signal.emit({channel->type, mailbox.at(start), count, first});
        stamps += count;
    }
    for (const Run& run : batch.runs) {
        run.channel->mailboxes[side]->clear();
    }
    batch.runs.clear();
    batch.stamps.clear();
}

void Bus::announce(const Envelope& envelope) const {
    everything_.emit({envelope.type, &envelope, 1, envelope.seq});
}

void Bus::name_publications(const Batch& batch, std::vector<std::string>& names) {
    std::size_t stamp = 0;
    for (const Run& run : batch.runs) {
        std::string name = fmt::format("{} (from {})", run.channel->type->name, batch.stamps[stamp].publisher.view());
        if (std::ranges::find(names, name) == names.end()) {
            names.push_back(std::move(name));
        }
        stamp += run.count;
    }
}

} // namespace signalfire
