#include "core/text/json.hpp"
#include "tools/trace/readable.hpp"
#include "tools/trace/summary.hpp"

#include <fmt/core.h>

#include <cmath>

namespace signalfire::analysis {
namespace {

/// Rounded to four places.
double ratio(std::int64_t part, std::int64_t whole) {
    return std::round(static_cast<double>(part) / static_cast<double>(whole) * 1e4) / 1e4;
}

template <class Map, class Write>
std::string object_of(const Map& map, Write write) {
    std::string json = "{";
    for (const auto& [key, value] : map) {
        append_key(json, key);
        json += write(value);
    }
    return json + "}";
}

std::string counts_json(const Counts& counts) {
    return object_of(ranked(counts), [](std::int64_t count) { return std::to_string(count); });
}

std::string accuracy_json(const Accuracy& aim) {
    return fmt::format(R"({{"shots":{},"accurate":{},"accuracy":{}}})", aim.shots, aim.accurate,
                       ratio(aim.accurate, aim.shots));
}

std::string tally_members(const Tally& tally) {
    return fmt::format(R"("runs":{},"ticks":{},"completed":{},"completion_rate":{},"outcomes":{},)"
                       R"("deaths":{},"killers":{},"weapons":{})",
                       tally.runs, tally.ticks, tally.completed, ratio(tally.completed, tally.runs),
                       counts_json(tally.outcomes), tally.deaths, counts_json(tally.killers),
                       object_of(tally.weapons, accuracy_json));
}

std::string level_json(const Tally& tally) {
    std::string funnel = "[";
    for (const ZoneTally& step : tally.funnel()) {
        append_separator(funnel);
        funnel += fmt::format(R"({{"zone":{},"runs":{},"deaths":{}}})", json_quoted(step.zone), step.runs, step.deaths);
    }
    return fmt::format(R"({{{},"funnel":{}]}})", tally_members(tally), funnel);
}

} // namespace

std::string summary_json(const Summary& summary) {
    Counts modules;
    std::map<std::string, Counts> by_module;
    for (const auto& [source, count] : summary.published) {
        modules[source.first] += count;
        by_module[source.first][source.second] = count;
    }
    std::string groups = "{";
    for (const Group& group : summary.groups.all()) {
        append_key(groups, group.name);
        groups += fmt::format(R"({{{},"levels":{}}})", tally_members(group.all), object_of(group.levels, level_json));
    }
    return fmt::format(R"({{"traces":{},"runs":{},"ticks":{},"seconds":{},"events":{},"modules":{},)"
                       R"("events_by_module":{},"groups":{}}}}})"
                       "\n",
                       summary.traces, summary.runs, summary.ticks, ratio(summary.ticks, ticks_per_second),
                       counts_json(summary.events), counts_json(modules), object_of(by_module, counts_json), groups);
}

} // namespace signalfire::analysis
