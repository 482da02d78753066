#include "tools/trace/summary.hpp"

#include "tools/trace/commands.hpp"
#include "tools/trace/inputs.hpp"
#include "tools/trace/scanner.hpp"

#include <array>

namespace signalfire::analysis {
namespace {

/// Counts one block's lines by module and event.
class Census {
public:
    [[gnu::flatten]] void add(const TraceEntry& entry) {
        // Enough to tell the usual events apart, at next to no cost.
        const std::size_t hash = entry.event.size() * 31 + entry.module.size() * 7 +
                                 static_cast<unsigned char>(entry.event.front()) * std::size_t{3};
        auto& bucket = buckets_[hash % buckets_.size()];
        for (Row& row : bucket) {
            if (same_word(row.event, entry.event) && same_word(row.module, entry.module)) {
                ++row.count;
                return;
            }
        }
        bucket.push_back({std::string(entry.module), std::string(entry.event), 1});
    }

    void add_to(Summary& summary) const {
        for (const auto& bucket : buckets_) {
            for (const Row& row : bucket) {
                summary.lines += row.count;
                summary.events[row.event] += row.count;
                summary.published[{row.module, row.event}] += row.count;
            }
        }
    }

private:
    struct Row {
        std::string module;
        std::string event;
        std::int64_t count;
    };

    std::array<std::vector<Row>, 128> buckets_;
};

Delivery digest(Block& block, Summary& found, RunBuilder& runs) {
    Census census;
    Facts facts(Detail::outcomes);
    while (const TraceEntry* entry = block.next()) {
        census.add(*entry);
        facts.add(*entry);
    }
    return [&found, &runs, census = std::move(census), facts = std::move(facts)] {
        census.add_to(found);
        runs.take(facts);
        return true;
    };
}

} // namespace

Answer summary(const Request& request, Output& out, Complaints& complaints) {
    Summary found;
    std::map<std::string, std::string> first_runs;
    std::optional<std::string> trace_with_no_run_yet;
    RunBuilder runs([&](const Run& run) {
        ++found.runs;
        found.ticks += run.ticks;
        found.groups.add(run, run.level);
        const auto trace = std::exchange(trace_with_no_run_yet, std::nullopt);
        if (trace && !first_runs.emplace(run.id, *trace).second) {
            complaints.notice(*trace + ": begins with the same run as " + first_runs[run.id] + "; both are counted");
        }
    });
    Scanner scanner;
    for_each_trace(request.traces, complaints, [&](const std::filesystem::path& trace) {
        const std::int64_t lines_before = found.lines;
        trace_with_no_run_yet = trace.string();
        scanner.scan(trace, complaints, [&](Block& block) { return digest(block, found, runs); });
        runs.end_trace();
        found.traces += found.lines > lines_before ? 1 : 0;
    });
    runs.point_out_trimmed(complaints);
    if (found.traces > 0 && request.json) {
        out.write_json(summary_json(found));
    } else if (found.traces > 0) {
        out.write(summary_text(found, out.wants_colour()));
    }
    return Answer::yes;
}

} // namespace signalfire::analysis
