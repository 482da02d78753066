// Loading a level from a map that Tiled saved.
#pragma once

#include "core/level/level.hpp"

#include <filesystem>

namespace signalfire {

/// Reads an orthogonal map, TMX or JSON, and the tilesets, templates and images that it needs. The level's name is the
/// file's stem. Throws InputError with the file, line and cause.
Level load_tiled(const std::filesystem::path& file);

} // namespace signalfire
