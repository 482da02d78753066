// The levels that come with the game, and what a level's name on the command line means.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace signalfire {

/// The stems of resources/levels/*.tmx, sorted.
std::vector<std::string> built_in_levels();

/// The file of a built-in level, or else the path as it is. Throws InputError if it is neither.
std::filesystem::path find_level(std::string_view name_or_path);

/// Where the trace of a built-in stage's solution is kept, if it has one.
std::filesystem::path solution_file(std::string_view stage);

} // namespace signalfire
