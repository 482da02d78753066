// Sums over runs, by group and by level.
#pragma once

#include "tools/trace/runs.hpp"

namespace signalfire::analysis {

using Counts = std::map<std::string, std::int64_t>;

/// The largest first, and equal ones by name.
std::vector<std::pair<std::string, std::int64_t>> ranked(const Counts& counts);

struct ZoneTally {
    std::string zone;
    std::int64_t runs = 0;           ///< That entered it.
    std::int64_t deaths = 0;         ///< While it was the last zone entered.
    std::int64_t ticks_to_reach = 0; ///< Summed over those runs.
};

struct Tally {
    std::int64_t runs = 0;
    std::int64_t ticks = 0;
    std::int64_t completed = 0;
    std::int64_t deaths = 0;
    Counts outcomes;
    Counts killers;
    std::map<std::string, Accuracy> weapons;
    std::map<std::string, ZoneTally> zones;

    void add(const Run& run);

    /// The zones that the most runs reached come first, and equal ones in the order in which they are reached.
    std::vector<ZoneTally> funnel() const;
};

struct Group {
    std::string name;
    Tally all;
    std::map<std::string, Tally> levels;

    /// "Players", "Monkey", ...
    std::string title() const;
};

class Groups {
public:
    void add(const Run& run, const std::string& level);

    /// Players first, then assisted players, then the rest.
    const std::vector<Group>& all() const { return groups_; }

private:
    std::vector<Group> groups_;
};

} // namespace signalfire::analysis
