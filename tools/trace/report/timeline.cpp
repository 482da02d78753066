#include "tools/trace/readable.hpp"
#include "tools/trace/report/drawings.hpp"
#include "tools/trace/report/html.hpp"

#include <fmt/core.h>

#include <array>

namespace signalfire::analysis {
namespace {

struct Axis {
    std::int64_t ticks;

    std::string at(std::int64_t tick) const {
        return fmt::format("{:.2f}%", 100 * static_cast<double>(tick) / static_cast<double>(ticks));
    }
};

std::string row(std::string_view label, int height, std::string_view svg, std::string_view remark) {
    return fmt::format(R"(<span>{}</span><svg height="{}">{}</svg><span>{}</span>)", label, height, svg, remark);
}

std::string draw_mark(const Lane::Mark& mark, const Axis& axis) {
    const std::string x = axis.at(mark.fact.tick);
    const std::string title = fmt::format("<title>{} at {}</title>", html(mark.fact.word), clock_time(mark.fact.tick));
    switch (mark.fact.kind) {
    case Fact::Kind::entered:
        return fmt::format(R"(<rect class="zone" x="{}" y="1" width="2" height="16">{}</rect>)", x, title);
    case Fact::Kind::damaged:
        return fmt::format(R"(<rect class="wound" x="{}" y="6" width="2" height="6"/>)", x);
    case Fact::Kind::died:
        return fmt::format(R"(<a{}><circle cx="{}" cy="9" r="5"/>{}</a>)",
                           mark.death ? fmt::format(R"( href="#death-{}")", *mark.death) : "", x, title);
    default:
        return "";
    }
}

std::string draw_lane(const Lane& lane, const Axis& axis) {
    std::string svg = fmt::format(R"(<rect class="run" y="6" width="{}" height="6" rx="3"/>)", axis.at(lane.ticks));
    for (const Lane::Mark& mark : lane.marks) {
        svg += draw_mark(mark, axis);
    }
    const std::string outcome = lane.outcome == "complete"    ? "<b>complete</b>"
                                : lane.outcome == "game_over" ? "game over"
                                                              : html(lane.outcome);
    return row("<code>" + html(lane.run) + "</code>", 18, svg, outcome);
}

std::string draw_histogram(const Scene& scene, const Axis& axis) {
    constexpr int height = 44;
    const std::int64_t bin_seconds = axis.ticks / ticks_per_second / 80 + 1;
    std::map<std::int64_t, std::int64_t> bins;
    std::int64_t most = 1;
    for (const auto& [second, deaths] : scene.deaths_by_second) {
        most = std::max(most, bins[second / bin_seconds * bin_seconds * ticks_per_second] += deaths);
    }
    std::string svg;
    for (const auto& [tick, deaths] : bins) {
        const std::int64_t bar = std::max<std::int64_t>(height * deaths / most, 2);
        svg += fmt::format(R"(<rect class="bin" x="{}" y="{}" width="{}" height="{}"><title>{} from {}</title></rect>)",
                           axis.at(tick), height - bar,
                           axis.at(std::min(bin_seconds * ticks_per_second, axis.ticks - tick)), bar,
                           counted(deaths, "death"), clock_time(tick));
    }
    return bins.empty() ? "" : row("all deaths", height, svg, fmt::format("peak {}", most));
}

std::string draw_axis(const Axis& axis) {
    constexpr std::array<std::int64_t, 10> round_seconds{1, 2, 5, 10, 15, 30, 60, 120, 300, 600};
    const std::int64_t least = axis.ticks / ticks_per_second / 10;
    const auto round = std::ranges::upper_bound(round_seconds, least);
    const std::int64_t step = (round == round_seconds.end() ? (least / 600 + 1) * 600 : *round) * ticks_per_second;
    std::string svg;
    for (std::int64_t tick = 0; tick <= axis.ticks; tick += step) {
        svg += fmt::format(R"(<text x="{}" y="14">{}</text>)", axis.at(tick), clock_time(tick));
    }
    return row("", 18, svg, "");
}

} // namespace

std::string draw_timeline(const Scene& scene) {
    const Axis axis{std::max<std::int64_t>(scene.longest_run, ticks_per_second)};
    std::string page = R"(<div class="timeline">)" + draw_histogram(scene, axis);
    for (const Lane& lane : scene.lanes) {
        page += draw_lane(lane, axis);
    }
    return page + draw_axis(axis) + "</div>";
}

} // namespace signalfire::analysis
