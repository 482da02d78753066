#include "core/trace/laws.hpp"

#include "core/trace/entry_reader.hpp"

#include <fmt/core.h>

namespace signalfire {
namespace {

/// The header calls whatever nests an object.
bool has_type(const EntryField& field, std::string_view declared) {
    return field.type == JsonType::null || json_type_name(field.type) == declared ||
           (field.type == JsonType::integer && declared == "number") ||
           (field.type == JsonType::list && declared == "object");
}

bool changes_a_life(std::string_view event) {
    return event == "Spawned" || event == "Damaged" || event == "Died" || event == "Respawn" || event == "Protected";
}

} // namespace

std::vector<std::string> Laws::check(const TraceEntry& entry) {
    if (is_header(entry)) {
        // Traces may be joined end to end.
        *this = Laws();
        header_ = read_trace_header(entry);
    }
    check_order(entry);
    check_run(entry);
    check_types(entry);
    if (changes_a_life(entry.event)) {
        check_life(entry);
    } else if (entry.event == "Rewind") {
        rewind(entry);
    } else if (entry.event == "ShieldSet") {
        shield_ = entry.is_true("on");
    }
    gap_excused_ = false;
    return std::exchange(broken_, {});
}

void Laws::check_order(const TraceEntry& entry) {
    if (!seq_ && !gap_excused_ && (!is_header(entry) || entry.tick != 0)) {
        broken("header first", "a trace begins with TraceStarted, at tick 0");
    }
    if (seq_ && (entry.seq <= *seq_ || (entry.seq > *seq_ + 1 && !header_.trimmed && !gap_excused_))) {
        broken("seq rises by one", fmt::format("{} follows {}", entry.seq, *seq_));
    }
    if (entry.tick < tick_) {
        broken("tick never falls", fmt::format("{} follows {}", entry.tick, tick_));
    }
    if (entry.cause && (*entry.cause >= entry.seq || *entry.cause < 0)) {
        broken("causes before effects", fmt::format("{} {} has the cause {}", entry.event, entry.seq, *entry.cause));
    } else if (entry.cause && is_void(*entry.cause) && header_.class_of(entry.event) == "gameplay") {
        broken("the rewound causes nothing", fmt::format("{} has the cause {}", entry.event, *entry.cause));
    }
    seq_ = entry.seq;
    tick_ = entry.tick;
}

void Laws::check_run(const TraceEntry& entry) {
    const bool is_reset = entry.event == "Reset";
    if (is_reset && !runs_.emplace(entry.run).second) {
        broken("a run for each Reset", fmt::format("the run {} has been used before", entry.run));
    }
    if (!is_reset && entry.run != run_ && !run_.empty() && !gap_excused_) {
        broken("a run for each Reset", fmt::format("{} follows {} with no Reset", entry.run, run_));
    }
    if (is_reset || entry.run != run_) {
        run_ = entry.run;
        reset_seq_ = entry.seq;
        clock_ = RunClock(entry.tick);
        changes_.clear();
        lives_.clear();
        voids_.clear();
    }
}

void Laws::check_types(const TraceEntry& entry) {
    const auto described = header_.events.find(entry.event);
    if (described == header_.events.end()) {
        return;
    }
    for (const FieldPlace& place : entry.places) {
        const EntryField field = place.in(entry.values);
        const auto declared = described->second.fields.find(field.key);
        if (declared != described->second.fields.end() && !has_type(field, declared->second)) {
            broken("fields keep their types", fmt::format("{}.{} is {}, and the header says {}", entry.event, field.key,
                                                          json_type_name(field.type), declared->second));
        }
    }
}

void Laws::check_life(const TraceEntry& entry) {
    const std::string target(entry.text("target"));
    Life& life = lives_[target];
    changes_.push_back({entry.seq, &life, life});
    if (entry.event == "Damaged") {
        check_damage(entry, life);
    } else if (entry.event == "Died") {
        if (life.died_at) {
            broken("one Died a life", fmt::format("{} died at seq {} already", target, *life.died_at));
        }
        life.died_at = entry.seq;
    } else if (entry.event != "Protected") {
        if (entry.event == "Respawn" && !life.died_at) {
            broken("Respawn follows Died", target + " is alive");
        }
        life = {};
    }
    life.safe_until = std::max(life.safe_until, clock_.at(entry.tick) + entry.integer("safe_ticks").value_or(0));
}

void Laws::check_damage(const TraceEntry& entry, const Life& life) {
    const std::string_view target = entry.text("target");
    if (life.died_at) {
        broken("no Damaged while dead", fmt::format("{} died at seq {}", target, *life.died_at));
    } else if (const auto left = life.safe_until - clock_.at(entry.tick); left > 0) {
        broken("no Damaged in safe time", fmt::format("{} has {} safe ticks left", target, left));
    }
    if (shield_ && entry.is_about_player()) {
        broken("no Damaged under the shield", fmt::format("{} is shielded", target));
    }
    if (const auto left = entry.integer("life").value_or(0); left < 0) {
        broken("life never below 0", fmt::format("{} has {}", target, left));
    }
}

void Laws::rewind(const TraceEntry& entry) {
    const std::int64_t to_seq = entry.integer("to_seq").value_or(-1);
    if (to_seq < reset_seq_ || to_seq >= entry.seq) {
        broken("a Rewind stays in its run", fmt::format("to_seq is {}; the Reset is {}", to_seq, reset_seq_));
        return;
    }
    for (; !changes_.empty() && changes_.back().seq > to_seq; changes_.pop_back()) {
        *changes_.back().life = changes_.back().before;
    }
    clock_.rewind(entry.tick, entry.integer("ticks").value_or(0));
    const auto overlapped = voids_.upper_bound(to_seq);
    const std::int64_t from = overlapped == voids_.end() ? to_seq : std::min(to_seq, overlapped->second);
    voids_.erase(overlapped, voids_.end());
    voids_[entry.seq] = from;
}

bool Laws::is_void(std::int64_t seq) const {
    const auto range = voids_.upper_bound(seq);
    return range != voids_.end() && range->second < seq;
}

void Laws::broken(std::string_view law, const std::string& how) {
    broken_.push_back(fmt::format("{}: {}", law, how));
}

std::int64_t check_laws(const std::filesystem::path& trace, Complaints& complaints,
                        const std::function<void(std::string_view)>& found) {
    EntryReader reader(trace, complaints);
    Laws laws;
    std::int64_t events = 0;
    for (; const TraceEntry* entry = reader.next(); ++events) {
        if (reader.skipped_damage()) {
            laws.excuse_gap();
        }
        for (const std::string& breach : laws.check(*entry)) {
            found(fmt::format("{}: seq {}: {}", reader.place(), entry->seq, breach));
        }
    }
    return events;
}

} // namespace signalfire
