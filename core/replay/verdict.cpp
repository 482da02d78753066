#include "core/replay/verdict.hpp"

#include "core/draw/wording.hpp"
#include "core/text/counted.hpp"
#include "core/text/messages.hpp"
#include "core/version.hpp"

#include <fmt/core.h>

namespace signalfire {
namespace {

constexpr std::size_t most_runs_shown = 10;

std::string moment(std::int64_t tick) {
    return fmt::format("tick {} ({})", tick, clock_text({static_cast<int>(tick)}));
}

std::string labelled(std::string_view label, std::string_view text) {
    return fmt::format("  {:<10}{}\n", std::string(label) + ":", printable(text));
}

std::string both_sides(const Parting& parting, std::string_view first, std::string_view second) {
    const auto shown = [&](const std::string& side) {
        return parting.since ? "checksum " + side : side.empty() ? "no further event in this tick" : side;
    };
    return labelled(first, shown(parting.first)) + labelled(second, shown(parting.second));
}

std::string outcome_of(const RunResult& run) {
    constexpr std::array<std::string_view, 4> words{"complete", "game over", "restarted", "still going"};
    return fmt::format("{}, {} at {}, score {}, {}", run.level, words.at(static_cast<std::size_t>(run.outcome)),
                       clock_text(run.time), run.score, counted(run.deaths, "death"));
}

std::string describe_verification(const Verdict& verdict) {
    if (const auto& parting = verdict.parting) {
        const std::string where = parting->since ? "between " + moment(*parting->since) + " and " : "at ";
        std::string text = "The replay diverges from the trace " + where + moment(parting->tick) + ".\n" +
                           both_sides(*parting, "recorded", "replayed");
        if (verdict.version != version) {
            text += fmt::format("The trace is from release {:.40}, and this is {}, whose rules may differ.\n",
                                printable(verdict.version), version);
        }
        return text;
    }
    std::string text = fmt::format("Verified up to {}: {} and {} agree.\n", moment(verdict.verified_ticks),
                                   counted(verdict.events, "event"), counted(verdict.checksums, "checksum"));
    if (verdict.verified_ticks < verdict.ticks) {
        text += "The trace holds nothing by which to verify the rest, up to " + moment(verdict.ticks) + ".\n";
    }
    return text;
}

/// The run in which they part, and those that come out differently; or else the last.
std::string describe_outcomes(const WhatIf& what_if) {
    const std::size_t runs = std::min(what_if.before.size(), what_if.after.size());
    const std::size_t always = what_if.parting ? what_if.parting->run : runs - 1;
    std::string text;
    std::size_t count = 0;
    for (std::size_t run = 0; run < runs; ++run) {
        if ((run == always || what_if.before[run] != what_if.after[run]) && ++count <= most_runs_shown) {
            text += fmt::format("Outcome of run {} of {}:\n", run + 1, runs) +
                    labelled("recorded", outcome_of(what_if.before[run])) +
                    labelled("what if", outcome_of(what_if.after[run]));
        }
    }
    return text + (count > most_runs_shown ? fmt::format("{} more runs differ.\n", count - most_runs_shown) : "");
}

} // namespace

std::string describe(const Verdict& verdict) {
    std::string text = describe_verification(verdict);
    if (const auto& what_if = verdict.what_if) {
        text += what_if->parting
                    ? "Under the changed rules, the first difference is at " + moment(what_if->parting->tick) + ".\n" +
                          both_sides(*what_if->parting, "recorded", "what if")
                    : "Under the changed rules, no gameplay event differs.\n";
        text += describe_outcomes(*what_if);
    } else if (!verdict.results.empty()) {
        text += "Outcome of the last run: " + printable(outcome_of(verdict.results.back())) + ".\n";
    }
    return text;
}

} // namespace signalfire
