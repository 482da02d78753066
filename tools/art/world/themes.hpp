// Writes the terrain, the backdrops and the decorations of every theme.
#pragma once

#include <filesystem>

namespace signalfire::art {

void write_themes(const std::filesystem::path& resources);

} // namespace signalfire::art
