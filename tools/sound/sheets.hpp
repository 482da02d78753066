// Reads the TOML files of this folder. An unknown key or a wrong type throws, with its line.
#pragma once

#include "tools/sound/arrange.hpp"

#include <filesystem>

namespace signalfire::sound {

Band read_band(const std::filesystem::path& file);
Score read_score(const std::filesystem::path& file);
std::map<std::string, Effect> read_effects(const std::filesystem::path& file);

} // namespace signalfire::sound
