// Reel: the start and the input of a recorded run.
#pragma once

#include "core/events/input.hpp"
#include "core/events/reset.hpp"

#include <filesystem>

namespace signalfire::demo {

struct Step {
    Ticks at; ///< From the Reset.
    Buttons held;
};

struct Reel {
    Reset start{};
    std::vector<Step> steps{};
};

/// One for each built-in level that has a NAME.jsonl in `folder`. One that cannot be read is left
/// out, with a line on standard error.
std::vector<Reel> read_reels(const std::filesystem::path& folder);

} // namespace signalfire::demo
