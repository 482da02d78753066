#include "tools/trace/runs.hpp"

#include "tools/trace/readable.hpp"

#include <utility>

namespace signalfire::analysis {
namespace {

using Kind = Fact::Kind;

template <class Item>
void drop_after(std::deque<Item>& items, std::int64_t seq) {
    while (!items.empty() && items.back().seq > seq) {
        items.pop_back();
    }
}

/// Looks back from the end in growing steps, because a cause is nearly always recent.
template <class Item>
std::optional<std::size_t> index_of(const std::deque<Item>& items, std::int64_t seq) {
    std::ptrdiff_t reach = 1;
    while (reach < std::ssize(items) && (items.end() - reach)->seq > seq) {
        reach *= 4;
    }
    const auto first = items.end() - std::min(reach, std::ssize(items));
    const auto found = std::partition_point(first, items.end(), [&](const Item& item) { return item.seq < seq; });
    return found != items.end() && found->seq == seq ? std::optional<std::size_t>(found - items.begin()) : std::nullopt;
}

/// For a run that a crash has left without its RunEnded.
std::string outcome_by_events(const Run& run) {
    const auto conclusion = std::ranges::find(run.marks, Kind::concluded, &Fact::kind);
    return conclusion == run.marks.end() ? "unfinished" : conclusion->word;
}

} // namespace

void RunBuilder::take(const Facts& facts) {
    for (const Fact& fact : facts.all()) {
        take(fact);
    }
}

void RunBuilder::end_trace() {
    end_run();
    shield_ = false;
}

void RunBuilder::point_out_trimmed(const Complaints& complaints) const {
    if (trimmed_traces_ > 0) {
        complaints.notice(counted(trimmed_traces_, "trimmed trace") +
                          " added no deaths, shots or zones; `signalfire replay --headless --trace` restores them");
    }
}

void RunBuilder::take(const Fact& fact) {
    if (fact.kind == Kind::header) {
        end_trace();
        trimmed_traces_ += fact.number;
    } else if (fact.kind == Kind::stretch) {
        if (!now_ || now_->run.id != fact.word) {
            end_run();
            now_.emplace(Progress{});
            now_->run.id = fact.word;
            now_->run.assisted = shield_;
            now_->first_tick = fact.tick;
            now_->clock = RunClock(fact.tick);
        }
        now_->last_tick = std::max(now_->first_tick, fact.number);
    } else if (fact.kind == Kind::shield) {
        shield_ = fact.number != 0;
        now_->run.assisted = now_->run.assisted || shield_;
    } else {
        now_->counts = true;
        take_outcome(fact);
    }
}

void RunBuilder::take_outcome(const Fact& fact) {
    Run& run = now_->run;
    if (fact.kind == Kind::fired) {
        now_->shots.push_back({fact.seq, &run.weapons[fact.word]});
    } else if (fact.kind == Kind::hit) {
        land(fact);
    } else if (fact.kind == Kind::blasted) {
        now_->blasts.push_back({fact.seq, fact.link});
    } else if (fact.kind == Kind::rewind) {
        rewind(fact);
    } else if (fact.kind == Kind::reset) {
        run.level = fact.word.empty() ? run.level : fact.word;
        run.mode = fact.detail.empty() ? run.mode : fact.detail;
    } else if (fact.kind == Kind::ended) {
        run.outcome = fact.word;
        run.assisted = fact.number != 0;
    } else {
        run.marks.emplace_back(fact).tick = now_->clock.at(fact.tick);
    }
}

void RunBuilder::land(const Fact& hit) {
    const auto blast = index_of(now_->blasts, hit.link);
    const auto shot = index_of(now_->shots, blast ? now_->blasts[*blast].cause : hit.link);
    if (shot && !std::exchange(now_->shots[*shot].landed, true)) {
        now_->landings.push_back({hit.seq, *shot});
    }
}

void RunBuilder::rewind(const Fact& fact) {
    for (auto& landings = now_->landings; !landings.empty() && landings.back().seq > fact.link; landings.pop_back()) {
        if (landings.back().shot < now_->shots.size()) {
            now_->shots[landings.back().shot].landed = false;
        }
    }
    drop_after(now_->shots, fact.link);
    drop_after(now_->blasts, fact.link);
    drop_after(now_->run.marks, fact.link);
    now_->clock.rewind(fact.tick, fact.number);
    now_->run.assisted = true;
}

void RunBuilder::end_run() {
    if (now_ && now_->counts) {
        Run& run = now_->run;
        for (const Shot& shot : now_->shots) {
            ++shot.weapon->shots;
            shot.weapon->accurate += shot.landed ? 1 : 0;
        }
        std::erase_if(run.weapons, [](const auto& weapon) { return weapon.second.shots == 0; });
        run.ticks = now_->last_tick - now_->first_tick;
        run.run_ticks = now_->clock.at(now_->last_tick);
        run.outcome = run.outcome.empty() ? outcome_by_events(run) : run.outcome;
        finished_(run);
    }
    now_.reset();
}

} // namespace signalfire::analysis
