#include "tools/trace/report/findings.hpp"

#include "core/trace/entry_reader.hpp"
#include "core/trace/header.hpp"
#include "tools/trace/inputs.hpp"
#include "tools/trace/readable.hpp"

#include <set>

namespace signalfire::analysis {
namespace {

using Kind = Fact::Kind;

constexpr std::size_t most_marks_in_a_lane = 300;

Link link_of(const TraceEntry& entry) {
    Link link{entry.seq, entry.tick, std::string(entry.event), std::string(entry.module), {}};
    for (const EntryField& field : entry.fields()) {
        link.fields.emplace_back(field.key, brief_value(field));
    }
    return link;
}

/// The latest lines, in which to look up causes.
class RecentLines {
public:
    void add(const TraceEntry& entry) {
        constexpr std::size_t longest_kept = 1024;
        traces_ += is_header(entry) ? 1 : 0;
        if (entry.line.size() <= longest_kept) {
            Slot& slot = slot_of(entry.seq);
            slot.key = {traces_, entry.seq};
            slot.line = entry.line;
        }
    }

    Chain chain_to(const TraceEntry& last) {
        constexpr std::size_t longest_chain = 24;
        Chain chain{{link_of(last)}};
        auto cause = last.cause;
        while (cause && *cause < chain.links.back().seq && slot_of(*cause).key == std::pair(traces_, *cause) &&
               chain.links.size() < longest_chain) {
            const TraceEntry& entry = *parser_.parse_copy(slot_of(*cause).line);
            chain.links.push_back(link_of(entry));
            cause = entry.cause;
        }
        chain.whole = !cause;
        std::ranges::reverse(chain.links);
        return chain;
    }

private:
    struct Slot {
        std::pair<int, std::int64_t> key{-1, 0};
        std::string line;
    };

    Slot& slot_of(std::int64_t seq) { return slots_[static_cast<std::size_t>(seq) % slots_.size()]; }

    std::vector<Slot> slots_{65'536};
    int traces_ = 0;
    EntryParser parser_;
};

void warm(Heat& heat, const Fact& at, std::int64_t weight) {
    heat[{at.x / cell_size, at.y / cell_size}] += std::clamp<std::int64_t>(weight, 0, 1000);
}

class Gatherer {
public:
    explicit Gatherer(Findings& findings) : findings_(findings), runs_([this](const Run& run) { add(run); }) {}

    void read(const std::vector<std::string>& paths, Complaints& complaints) {
        for_each_trace(paths, complaints, [&](const std::filesystem::path& trace) { read_one(trace, complaints); });
        runs_.point_out_trimmed(complaints);
    }

private:
    void read_one(const std::filesystem::path& trace, Complaints& complaints) {
        EntryReader reader(trace, complaints);
        trace_ = trace.string();
        const std::int64_t events_before = findings_.events;
        while (const TraceEntry* entry = reader.next()) {
            take(*entry);
        }
        runs_.end_trace();
        loaded_.clear();
        findings_.traces += findings_.events > events_before ? 1 : 0;
    }

    void take(const TraceEntry& entry) {
        ++findings_.events;
        facts_.clear();
        facts_.add(entry);
        runs_.take(facts_);
        recent_.add(entry);
        if (entry.event == "LevelLoaded") {
            load(std::string(entry.text("level")), entry.find("map").value_or(EntryField{}).value);
        } else if (entry.event == "Reset") {
            const auto loaded = loaded_.find(std::string(entry.text("level")));
            level_ = loaded == loaded_.end() ? std::nullopt : std::optional(loaded->second);
        } else if (entry.event == "Died" && entry.is_about_player() && chains_.size() < 10 * most_deaths_shown) {
            chains_[entry.seq] = recent_.chain_to(entry);
        }
    }

    void load(const std::string& name, std::string_view map) {
        std::string level = name;
        for (int version = 2; findings_.maps.try_emplace(level, map).first->second != map; ++version) {
            level = name + " (version " + std::to_string(version) + ")";
        }
        loaded_[name] = level;
    }

    void add(const Run& run) {
        const std::string level = std::exchange(level_, std::nullopt).value_or(run.level);
        findings_.groups.add(run, level);
        Scene& scene = findings_.scenes[{run.group(), level}];
        scene.longest_run = std::max(scene.longest_run, run.run_ticks);
        Lane lane{run.id, run.outcome, run.run_ticks};
        std::set<std::string_view> zones;
        for (const Fact& mark : run.marks) {
            const bool is_repeat = mark.kind == Kind::entered && !zones.insert(mark.word).second;
            const auto death = mark.kind == Kind::died ? add_death(mark, run, scene) : std::nullopt;
            if (mark.kind == Kind::moved) {
                warm(scene.paths, mark, 1);
            } else if (!is_repeat && lane.marks.size() < most_marks_in_a_lane) {
                lane.marks.push_back({mark, death});
            }
            if (mark.kind == Kind::damaged) {
                warm(scene.damage, mark, mark.number);
            }
        }
        if (scene.lanes.size() < most_runs_shown) {
            scene.lanes.push_back(std::move(lane));
        }
        chains_.clear();
    }

    std::optional<std::size_t> add_death(const Fact& death, const Run& run, Scene& scene) {
        warm(scene.deaths, death, 1);
        ++scene.deaths_by_second[death.tick / ticks_per_second];
        if (scene.shown_deaths.size() == most_deaths_shown) {
            return std::nullopt;
        }
        scene.shown_deaths.push_back({++deaths_shown_, death, trace_, run.id, chains_[death.seq]});
        return deaths_shown_;
    }

    Findings& findings_;
    Facts facts_{Detail::places};
    RunBuilder runs_;
    RecentLines recent_;
    std::string trace_;
    std::map<std::string, std::string> loaded_; ///< From a level's name in this trace to its name in the report.
    std::optional<std::string> level_;          ///< That of the current run.
    std::map<std::int64_t, Chain> chains_;      ///< Of the current run's deaths, by seq.
    std::size_t deaths_shown_ = 0;
};

} // namespace

Findings gather_findings(const std::vector<std::string>& paths, Complaints& complaints) {
    Findings findings;
    Gatherer(findings).read(paths, complaints);
    return findings;
}

} // namespace signalfire::analysis
