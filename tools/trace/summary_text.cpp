#include "core/text/messages.hpp"
#include "tools/trace/readable.hpp"
#include "tools/trace/summary.hpp"

namespace signalfire::analysis {
namespace {

using Rows = std::vector<std::vector<std::string>>;
using std::to_string;

std::string group_text(const Group& group, bool colour) {
    Rows levels{{"Level", "Runs", "Time", "Deaths", "Completed", "Rate"}};
    Rows killers{{"Level", "Killer", "Deaths", "Share"}};
    Rows zones{{"Level", "Zone", "Runs", "Reached", "Deaths"}};
    Rows weapons{{"Weapon", "Shots", "Accurate", "Accuracy"}};
    for (const auto& [level, tally] : group.levels) {
        levels.push_back({level, to_string(tally.runs), clock_time(tally.ticks), to_string(tally.deaths),
                          to_string(tally.completed), percent(tally.completed, tally.runs)});
        for (const auto& [killer, deaths] : ranked(tally.killers)) {
            killers.push_back({level, killer, to_string(deaths), percent(deaths, tally.deaths)});
        }
        for (const ZoneTally& step : tally.funnel()) {
            zones.push_back(
                {level, step.zone, to_string(step.runs), percent(step.runs, tally.runs), to_string(step.deaths)});
        }
    }
    for (const auto& [weapon, aim] : group.all.weapons) {
        weapons.push_back({weapon, to_string(aim.shots), to_string(aim.accurate), percent(aim.accurate, aim.shots)});
    }
    return "\n" + bold(printable(group.title()), colour) + ": " + counted(group.all.runs, "run") + ", " +
           clock_time(group.all.ticks) + "\n" + table(levels, 1, colour) + table(killers, 2, colour) +
           table(zones, 2, colour) + table(weapons, 1, colour);
}

std::string events_text(const Summary& summary, bool colour) {
    std::map<std::string, std::string> publishers;
    Counts modules;
    for (const auto& [source, count] : summary.published) {
        const auto& [module, event] = source;
        publishers[event] += (publishers[event].empty() ? "" : ", ") + module;
        modules[module] += count;
    }
    Rows by_event{{"Event", "Published by", "Count"}};
    for (const auto& [event, count] : ranked(summary.events)) {
        by_event.push_back({event, publishers[event], to_string(count)});
    }
    Rows by_module{{"Module", "Count"}};
    for (const auto& [module, count] : ranked(modules)) {
        by_module.push_back({module, to_string(count)});
    }
    return "\n" + bold("Events", colour) + ", rewound ones included\n" + table(by_event, 2, colour) +
           table(by_module, 1, colour);
}

} // namespace

std::string summary_text(const Summary& summary, bool colour) {
    std::string text = counted(summary.traces, "trace") + ", " + counted(summary.runs, "run") + ", " +
                       clock_time(summary.ticks) + " played, " + counted(summary.lines, "event") + "\n";
    for (const Group& group : summary.groups.all()) {
        text += group_text(group, colour);
    }
    return text + events_text(summary, colour);
}

} // namespace signalfire::analysis
