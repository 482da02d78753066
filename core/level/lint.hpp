// Likely mistakes in a level that loads and plays all the same.
#pragma once

#include "core/level/level.hpp"

#include <span>
#include <string>
#include <vector>

namespace signalfire {

/// One line a mistake, with its position. `known_kinds` are the kinds of object that the modules claim.
std::vector<std::string> level_warnings(const Level& level, std::span<const std::string> known_kinds);

} // namespace signalfire
