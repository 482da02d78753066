#include "tools/trace/tally.hpp"

#include <array>
#include <set>
#include <tuple>

namespace signalfire::analysis {
namespace {

using Titled = std::pair<std::string_view, std::string_view>;
constexpr std::array<Titled, 6> known_groups{{{"play", "Players"},
                                              {"assisted", "Assisted players"},
                                              {"demo", "Demos"},
                                              {"script", "Scripts"},
                                              {"monkey", "Monkey"},
                                              {"solver", "Solver"}}};

auto known_group(std::string_view name) {
    return std::ranges::find(known_groups, name, &Titled::first);
}

} // namespace

std::vector<std::pair<std::string, std::int64_t>> ranked(const Counts& counts) {
    std::vector<std::pair<std::string, std::int64_t>> list(counts.begin(), counts.end());
    std::ranges::sort(list, {}, [](const auto& item) { return std::pair(-item.second, std::string_view(item.first)); });
    return list;
}

void Tally::add(const Run& run) {
    ++runs;
    ticks += run.ticks;
    completed += run.outcome == "complete" ? 1 : 0;
    ++outcomes[run.outcome];
    for (const auto& [weapon, accuracy] : run.weapons) {
        weapons[weapon].shots += accuracy.shots;
        weapons[weapon].accurate += accuracy.accurate;
    }
    std::set<std::string_view> reached;
    ZoneTally before_any_zone;
    ZoneTally* zone = &before_any_zone;
    for (const Fact& mark : run.marks) {
        if (mark.kind == Fact::Kind::died) {
            ++deaths;
            ++killers[mark.word];
            ++zone->deaths;
        } else if (mark.kind == Fact::Kind::entered) {
            zone = &zones.try_emplace(mark.word, ZoneTally{mark.word}).first->second;
            const bool first_time = reached.insert(mark.word).second;
            zone->runs += first_time ? 1 : 0;
            zone->ticks_to_reach += first_time ? mark.tick : 0;
        }
    }
}

std::vector<ZoneTally> Tally::funnel() const {
    std::vector<ZoneTally> steps;
    steps.reserve(zones.size());
    for (const auto& [name, zone] : zones) {
        steps.push_back(zone);
    }
    std::ranges::sort(steps, {}, [](const ZoneTally& step) {
        return std::tuple(-step.runs, step.ticks_to_reach, std::string_view(step.zone));
    });
    return steps;
}

std::string Group::title() const {
    const auto known = known_group(name);
    return known == known_groups.end() ? "Mode " + name : std::string(known->second);
}

void Groups::add(const Run& run, const std::string& level) {
    const std::string name = run.group();
    const auto order = [](std::string_view group) { return std::pair(known_group(group), group); };
    auto group = std::ranges::lower_bound(groups_, order(name), {}, [&](const Group& g) { return order(g.name); });
    if (group == groups_.end() || group->name != name) {
        group = groups_.insert(group, {name, {}, {}});
    }
    group->all.add(run);
    group->levels[level].add(run);
}

} // namespace signalfire::analysis
