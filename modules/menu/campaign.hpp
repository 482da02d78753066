// The campaign: the stages in order, as their maps' properties link and name them.
#pragma once

#include "core/level/level.hpp"

namespace signalfire::menu {

struct Stage {
    std::string level{};
    std::string title{};
    std::string theme{};
    std::string next{}; ///< Empty for the last.

    static Stage of(const Level& level);
};

/// Whether it is one of the game's own stages, and not just a map of the same name.
bool is_built_in(const Level& level);

/// Throws InputError if the level is not built in, or cannot be loaded.
Stage find_stage(const std::string& level);

/// `first`, and those that follow it. A ring of stages ends before it repeats. Throws as find_stage() does.
std::vector<Stage> find_campaign(const std::string& first);

} // namespace signalfire::menu
