// All that the report shows, gathered from the traces.
#pragma once

#include "core/trace/flaws.hpp"
#include "core/world/tiles.hpp"
#include "tools/trace/tally.hpp"

namespace signalfire::analysis {

/// Heat maps and sums count every run. These bound what is drawn one by one, for each level and group.
inline constexpr std::size_t most_deaths_shown = 250;
inline constexpr std::size_t most_runs_shown = 24;

inline constexpr std::int64_t cell_size = tile_size;

/// A weight for each cell, by column and row.
using Heat = std::map<std::pair<std::int64_t, std::int64_t>, std::int64_t>;

/// One event in a chain of causes.
struct Link {
    std::int64_t seq = 0;
    std::int64_t tick = 0;
    std::string event;
    std::string module;
    std::vector<std::pair<std::string, std::string>> fields;
};

struct Chain {
    std::vector<Link> links; ///< Root first.
    bool whole = false;
};

struct Death {
    std::size_t number = 0; ///< Unique in the report.
    Fact fact;
    std::string trace;
    std::string run;
    Chain chain;
};

/// A run on the timeline.
struct Lane {
    struct Mark {
        Fact fact;
        std::optional<std::size_t> death{}; ///< Its number, if it is one of those shown.
    };

    std::string run;
    std::string outcome;
    std::int64_t ticks = 0;
    std::vector<Mark> marks{};
};

/// What one group did on one level.
struct Scene {
    Heat paths;
    Heat damage;
    Heat deaths;
    std::map<std::int64_t, std::int64_t> deaths_by_second;
    std::int64_t longest_run = 0;
    std::vector<Death> shown_deaths;
    std::vector<Lane> lanes;
};

struct Findings {
    std::int64_t traces = 0;
    std::int64_t events = 0;
    Groups groups;
    std::map<std::string, std::string> maps; ///< JSON, by level. Another map of the same name is another level.
    std::map<std::pair<std::string, std::string>, Scene> scenes; ///< By group and level.
};

Findings gather_findings(const std::vector<std::string>& paths, Complaints& complaints);

} // namespace signalfire::analysis
