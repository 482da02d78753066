// The report is HTML, SVG and CSS with no script: tabs and layers are form controls, and a death's panel is a link's
// target. Its content policy can therefore forbid scripts and requests altogether.
#include "tools/trace/commands.hpp"
#include "tools/trace/readable.hpp"
#include "tools/trace/report/drawings.hpp"
#include "tools/trace/report/html.hpp"
#include "tools/trace/report/style.hpp"

#include <fmt/core.h>

namespace signalfire::analysis {
namespace {

constexpr std::string_view skeleton = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Signalfire: play report</title>
<style>{}</style>
</head>
<body>
<svg width="0" height="0" class="shared"><defs>
<radialGradient id="damage"><stop stop-color="#ffd25e" stop-opacity=".8"/><stop offset="1" stop-color="#ff9d2e" stop-opacity="0"/></radialGradient>
<radialGradient id="deaths"><stop stop-color="#ff3d5a"/><stop offset=".45" stop-color="#f0224b" stop-opacity=".55"/><stop offset="1" stop-color="#d1124a" stop-opacity="0"/></radialGradient>
{}</defs></svg>
<header><h1>Signal<em>fire</em> <span>play report</span></h1><p>{} &middot; {} &middot; what was rewound is left out</p></header>
<main>{}</main>
</body>
</html>
)";

std::string link_item(const Link& link, std::int64_t death_tick) {
    std::string fields;
    for (const auto& [key, value] : link.fields) {
        fields += fmt::format("<span>{} <b>{}</b></span> ", html(key), html(value));
    }
    const double seconds = static_cast<double>(death_tick - link.tick) / ticks_per_second;
    return fmt::format("<li><h4>{}</h4> <small>{} &middot; seq {}{}</small><p>{}</p></li>", html(link.event),
                       html(link.module), link.seq,
                       seconds > 0 ? fmt::format(" &middot; {:.2f} s before", seconds) : "", fields);
}

/// The command is there to be pasted, and a file's name may come from anyone.
std::string shell_word(std::string_view text) {
    std::string word = "'";
    for (const char letter : text) {
        word += letter == '\'' ? R"('\'')" : std::string(1, letter);
    }
    return word + "'";
}

std::string death_panel(const Death& death) {
    std::string links = death.chain.whole ? "" : "<li><p>For earlier causes, use the command below.</p></li>";
    for (const Link& link : death.chain.links) {
        links += link_item(link, death.chain.links.back().tick);
    }
    return fmt::format(R"(<aside id="death-{}"><a href="#closed" aria-label="Close">&times;</a><h2>Killed by {}</h2>)"
                       "<p>{} into run <code>{}</code> of <code>{}</code></p><ol>{}</ol>"
                       "<code>signalfire-trace why {} --seq {}</code></aside>\n",
                       death.number, html(death.fact.word), clock_time(death.fact.tick), html(death.run),
                       html(death.trace), links, html(shell_word(death.trace)), death.fact.seq);
}

std::string layer_switches(std::string_view id) {
    std::string switches;
    for (const std::string_view layer : {"deaths", "damage", "paths", "zones", "zoom"}) {
        switches +=
            fmt::format(R"(<input type="checkbox" class="show-{0}" id="{1}-{0}"{2}><label for="{1}-{0}">{0}</label>)",
                        layer, id, layer == "zoom" ? "" : " checked");
    }
    return switches;
}

std::string first_of(std::size_t shown, std::int64_t all, std::string_view noun) {
    return std::cmp_less(shown, all) ? fmt::format(" The first {} of {} are drawn singly.", shown, counted(all, noun))
                                     : "";
}

std::string level_card(std::string_view id, std::string_view level, const Tally& tally, const Scene& scene,
                       const Ground& ground) {
    std::string panels;
    for (const Death& death : scene.shown_deaths) {
        panels += death_panel(death);
    }
    return fmt::format(
        R"(<article><h2>{}</h2><p class="facts">{} &middot; {} played &middot; {} &middot; {} completed</p>)"
        "\n{}<div class=\"map\">{}</div>\n<p class=\"note\">Brighter is more. Small grey marks are the level's "
        "objects. Click a dot for that death's "
        "causes.{}{}</p>"
        "\n{}\n<h3>Timeline</h3>{}\n<p class=\"note\">Dots are deaths, short ticks damage, tall ticks new "
        "zones. Time that was rewound is left out.{}</p>\n"
        "{}</article>\n",
        html(level), counted(tally.runs, "run"), clock_time(tally.ticks), counted(tally.deaths, "death"),
        percent(tally.completed, tally.runs), layer_switches(id), draw_heat_map(ground, scene),
        first_of(scene.shown_deaths.size(), tally.deaths, "death"), ground.width == 0 ? " The trace holds no map." : "",
        draw_rankings(tally), draw_timeline(scene), first_of(scene.lanes.size(), tally.runs, "run"), panels);
}

std::string headline_figures(const Tally& tally) {
    Accuracy aim;
    for (const auto& [weapon, accuracy] : tally.weapons) {
        aim.shots += accuracy.shots;
        aim.accurate += accuracy.accurate;
    }
    const auto figure = [](std::string_view name, const std::string& value) {
        return fmt::format("<div><dt>{}</dt><dd>{}</dd></div>", name, html(value));
    };
    return "<dl>" + figure("Runs", std::to_string(tally.runs)) + figure("Time played", clock_time(tally.ticks)) +
           figure("Completed", percent(tally.completed, tally.runs)) + figure("Deaths", std::to_string(tally.deaths)) +
           figure("Accuracy", percent(aim.accurate, aim.shots)) +
           figure("Worst killer", tally.killers.empty() ? "-" : ranked(tally.killers).front().first) + "</dl>\n";
}

std::string group_tab(std::size_t index, const Group& group, const Findings& findings,
                      const std::map<std::string, Ground>& grounds) {
    std::string tab = fmt::format(
        R"(<input type="radio" name="group" id="group-{0}"{1}><label for="group-{0}">{2} <b>{3}</b></label><section>)",
        index, index == 0 ? " checked" : "", html(group.title()), group.all.runs);
    tab += headline_figures(group.all) + (group.all.deaths > 0 ? draw_hardest_places(group) : "");
    for (const auto& [level, tally] : group.levels) {
        const Ground& ground = grounds.at(level);
        tab += level_card(fmt::format("{}-{}", ground.id, index), level, tally, findings.scenes.at({group.name, level}),
                          ground);
    }
    return tab + "</section>\n";
}

} // namespace

Answer report(const Request& request, Output& out, Complaints& complaints) {
    Findings findings = gather_findings(request.traces, complaints);
    std::map<std::string, Ground> grounds;
    std::string shared;
    for (const auto& [group_and_level, scene] : findings.scenes) {
        if (const std::string& level = group_and_level.second; !grounds.contains(level)) {
            Ground ground = draw_ground(fmt::format("level-{}", grounds.size()), findings.maps[level]);
            shared += fmt::format("<g id=\"{}\">{}</g>\n", ground.id, ground.svg);
            grounds.emplace(level, std::move(ground));
        }
    }
    std::string tabs = findings.scenes.empty() ? "<p>These traces hold no run.</p>" : "";
    for (std::size_t index = 0; index < findings.groups.all().size(); ++index) {
        tabs += group_tab(index, findings.groups.all()[index], findings, grounds);
    }
    if (findings.traces > 0) {
        out.write(fmt::format(skeleton, report_style, shared, counted(findings.traces, "trace"),
                              counted(findings.events, "event"), tabs));
    }
    return Answer::yes;
}

} // namespace signalfire::analysis
