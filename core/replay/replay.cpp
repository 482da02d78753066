#include "core/replay/replay.hpp"

namespace signalfire {
namespace {

/// Seq, cause and run do not count, nor does the order of the fields.
bool same_event(const TraceEntry& a, const TraceEntry& b) {
    if (a.event == "RunEnded" && b.event == a.event) {
        // Slowing or stepping makes a run `assisted` too, and neither is a command.
        return a.find("outcome") == b.find("outcome") && a.find("run_tick") == b.find("run_tick");
    }
    const auto same_field = [&](const FieldPlace& in_a, const FieldPlace& in_b) {
        return in_a.in(a.values) == in_b.in(b.values);
    };
    return a.event == b.event && a.module == b.module &&
           (std::ranges::equal(a.places, b.places, same_field) || a.fields() == b.fields());
}

} // namespace

Replay::Replay(const std::filesystem::path& trace, GameSetup today, Notify notify, RuleChanges changes,
               Audience audience)
    : changes_(std::move(changes)), rulebook_(std::move(today), notify),
      recording_(trace, rulebook_.vocabulary(), std::move(notify)),
      same_(rulebook_.setup_for(recording_, {}, changes_.any() ? Audience::none : audience)), next_(recording_.next()),
      verdict_{.version = recording_.version()} {
    if (changes_.any()) {
        changed_.emplace(rulebook_.setup_for(recording_, changes_, audience));
        verdict_.what_if.emplace();
    }
}

bool Replay::advance() {
    if (!next_) {
        return false;
    }
    if (same_.game.now() < next_->tick) {
        const RecordedTick quiet{same_.game.now()};
        run_tick({});
        compare(quiet);
        return true;
    }
    for (const std::string& hash : std::exchange(next_->checksums, {})) {
        check_hash(hash);
    }
    if (next_->ending == RecordedTick::Ending::before) {
        return false;
    }
    run_tick(next_->commands);
    compare(*next_);
    next_ = recording_.next();
    return true;
}

Verdict Replay::finish() {
    while (advance()) {
    }
    same_.game.finish();
    asked().game.finish();
    RecordedTick closing = next_.value_or(RecordedTick{same_.game.now()});
    closing.ending = RecordedTick::Ending::cut_short;
    compare(closing);

    verdict_.ticks = same_.game.now();
    verdict_.verified_ticks = recording_.holds_gameplay() ? verdict_.ticks : hashed_until_;
    verdict_.results = asked().witness.results();
    if (verdict_.what_if) {
        verdict_.what_if->before = same_.witness.results();
        verdict_.what_if->after = verdict_.results;
    }
    return verdict_;
}

void Replay::check_hash(const std::string& recorded) {
    const std::string replayed = same_.witness.take_hash();
    const std::int64_t since = std::exchange(hashed_until_, same_.game.now());
    ++verdict_.checksums;
    if (!verdict_.parting && replayed != recorded) {
        verdict_.parting = {hashed_until_, same_.witness.results().size(), recorded, replayed, since};
    }
}

void Replay::run_tick(std::span<const Letter> commands) {
    const std::int64_t tick = same_.game.now();
    try {
        for (const Letter& recorded : commands) {
            commands_.push_back({tick, rulebook_.adapted(recorded, changes_)});
            game().send(commands_.back().letter);
            if (changed_) {
                same_.game.send(rulebook_.adapted(recorded, {}));
            }
        }
        same_.game.tick();
        if (changed_) {
            changed_->game.tick();
        }
    } catch (const InputError& error) {
        throw InputError(recording_.name() + ", tick " + std::to_string(tick), error.what());
    }
}

void Replay::compare(const RecordedTick& recorded) {
    const Witness& witness = same_.witness;
    const auto placed = [&](std::optional<Parting> parting) {
        if (parting) {
            // The run that ends with the last tick has its result already.
            const bool closed = recorded.tick == same_.game.now() && !witness.results().empty();
            parting->tick = recorded.tick;
            parting->run = witness.results().size() - (closed ? 1 : 0);
        }
        return parting;
    };
    if (!verdict_.parting) {
        const std::string& replayed = recording_.holds_gameplay() ? witness.events() : witness.endings();
        verdict_.parting = placed(first_difference(recorded.events, replayed, verdict_.events));
        if (verdict_.parting && verdict_.parting->first.empty() && recorded.ending != RecordedTick::Ending::none) {
            verdict_.parting.reset();
        }
    }
    if (changed_ && !verdict_.what_if->parting) {
        std::int64_t alike = 0;
        verdict_.what_if->parting = placed(first_difference(witness.events(), changed_->witness.events(), alike));
    }
    same_.witness.forget();
    asked().witness.forget();
}

std::optional<Parting> Replay::first_difference(std::string_view first, std::string_view second, std::int64_t& alike) {
    for (LineSplitter firsts(first), seconds(second);; ++alike) {
        const std::string_view a = firsts.next().value_or(Line{}).text;
        const std::string_view b = seconds.next().value_or(Line{}).text;
        if (a.empty() && b.empty()) {
            return std::nullopt;
        }
        const TraceEntry* in_first = a.empty() ? nullptr : parsers_[0].parse_copy(a);
        const TraceEntry* in_second = b.empty() ? nullptr : parsers_[1].parse_copy(b);
        if (in_first == nullptr || in_second == nullptr || !same_event(*in_first, *in_second)) {
            return Parting{.first = std::string(a), .second = std::string(b)};
        }
    }
}

} // namespace signalfire
