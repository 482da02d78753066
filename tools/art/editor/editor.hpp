// What a level designer places in Tiled: markers for the terrain, and a palette of objects.
#pragma once

#include <filesystem>

namespace signalfire::art {

/// Writes terrain.png and terrain.tsx.
void write_terrain_markers(const std::filesystem::path& tilesets);

/// Writes objects.tsx, and its icons in objects/.
void write_object_palette(const std::filesystem::path& tilesets);

} // namespace signalfire::art
