// The report's maps and charts.
#pragma once

#include "tools/trace/report/findings.hpp"

namespace signalfire::analysis {

/// A level's terrain and objects, drawn once and used by each group's heat map.
struct Ground {
    std::string id;
    std::string svg{};
    std::int64_t width = 0; ///< In pixels; 0 if the trace has no map.
    std::int64_t height = 0;
    std::string labels{}; ///< The zones, which go over the heat.
};

/// `map` is the JSON of a LevelLoaded. Whatever in it does not have the expected form is left out.
Ground draw_ground(std::string id, const std::string& map);

/// How many of the level's pixels make one of the page's, when the whole level is in view.
double pixel_scale(std::int64_t width, std::int64_t height);

std::string draw_heat_map(const Ground& ground, const Scene& scene);

std::string draw_timeline(const Scene& scene);

/// A level's killers, funnel of zones and accuracy.
std::string draw_rankings(const Tally& tally);

/// The levels and the zones with the most deaths a run.
std::string draw_hardest_places(const Group& group);

} // namespace signalfire::analysis
