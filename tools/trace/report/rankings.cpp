#include "tools/trace/readable.hpp"
#include "tools/trace/report/drawings.hpp"
#include "tools/trace/report/html.hpp"

#include <fmt/core.h>

namespace signalfire::analysis {
namespace {

std::string bar(std::string_view label, std::string_view width, std::string_view value, std::string_view remark) {
    return fmt::format(
        R"(<tr><th>{}</th><td class="bar"><span><i style="width:{}"></i></span></td><td>{}</td><td>{}</td></tr>)",
        html(label), width, value, remark);
}

std::string share(std::string_view label, std::int64_t part, std::int64_t whole, std::string_view remark) {
    return bar(label, percent(part, whole), percent(part, whole), remark);
}

std::string ranking(std::string_view style, std::string_view title, const std::string& rows) {
    return fmt::format(R"(<div class="{}"><h3>{}</h3>{}</div>)", style, title,
                       rows.empty() ? "<p>None.</p>" : "<table>" + rows + "</table>");
}

struct Place {
    std::string name;
    std::int64_t deaths;
    std::int64_t runs;

    double deaths_a_run() const { return static_cast<double>(deaths) / static_cast<double>(runs); }
};

std::string deadliest(std::vector<Place> places) {
    constexpr std::size_t most_shown = 6;
    std::erase_if(places, [](const Place& place) { return place.deaths == 0; });
    std::ranges::stable_sort(places, std::greater(), &Place::deaths_a_run);
    std::string rows;
    for (const Place& place : std::span(places).first(std::min(places.size(), most_shown))) {
        rows += bar(place.name, fmt::format("{:.0f}%", 100 * place.deaths_a_run() / places.front().deaths_a_run()),
                    fmt::format("{:.1f}", place.deaths_a_run()), "in " + counted(place.runs, "run"));
    }
    return rows;
}

} // namespace

std::string draw_rankings(const Tally& tally) {
    std::string killers;
    for (const auto& [killer, deaths] : ranked(tally.killers)) {
        killers += share(killer, deaths, tally.deaths, counted(deaths, "death"));
    }
    std::string zones;
    for (const ZoneTally& step : tally.funnel()) {
        zones += share(step.zone, step.runs, tally.runs, counted(step.deaths, "death"));
    }
    zones += share("mission complete", tally.completed, tally.runs, "");
    std::string weapons;
    for (const auto& [weapon, aim] : tally.weapons) {
        weapons += share(weapon, aim.accurate, aim.shots, counted(aim.shots, "shot"));
    }
    return R"(<div class="rankings">)" + ranking("killers", "Killers", killers) +
           ranking("funnel", "Runs that reached each zone", zones) + ranking("accuracy", "Accuracy", weapons) +
           "</div>";
}

std::string draw_hardest_places(const Group& group) {
    std::vector<Place> levels;
    std::vector<Place> zones;
    for (const auto& [level, tally] : group.levels) {
        levels.push_back({level, tally.deaths, tally.runs});
        for (const auto& [name, zone] : tally.zones) {
            zones.push_back({fmt::format("{}: {}", level, name), zone.deaths, zone.runs});
        }
    }
    return R"(<article class="overview"><h2>Where it is hardest</h2><div class="rankings">)" +
           ranking("hardest", "Deaths a run, by level", deadliest(levels)) +
           ranking("hardest", "Deaths a run, by zone", deadliest(zones)) + "</div></article>\n";
}

} // namespace signalfire::analysis
