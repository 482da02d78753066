// Reel: the start and the input of a recorded run.
#pragma once

#include "core/events/input.hpp"
#include "core/events/reset.hpp"
#include "core/level/catalog.hpp"

#include <functional>

namespace signalfire::demo {

struct Step {
    Ticks at; ///< From the Reset.
    Buttons held;
};

struct Reel {
    Reset start{};
    std::vector<Step> steps{};
};

using SolutionFinder = std::function<std::filesystem::path(std::string_view stage)>;

/// One for each built-in level that has a solution. One that cannot be read is left out, with a line on standard error.
std::vector<Reel> read_reels(const SolutionFinder& file_of = solution_file);

} // namespace signalfire::demo
