// Packs decorations into a tileset for Tiled.
#pragma once

#include "tools/art/picture.hpp"

#include <filesystem>
#include <string>

namespace signalfire::art {

struct Decoration {
    std::string name;
    Picture picture;     ///< A whole number of tiles each way.
    bool repeat = false; ///< Copies join up.
    std::vector<Picture> later_frames{};
};

/// `paint` is given phases from 0 up to, but not including, 1.
Decoration animated(const std::string& name, int frames, Picture (*paint)(double phase), bool repeat = false);

/// Levels refer to tiles by place, so new decorations go at the end: the earlier ones then stay where they are.
using Decorations = std::vector<Decoration>;

/// Writes `stem`.png and `stem`.tsx.
void write_tileset(const Decorations& decorations, const std::filesystem::path& stem);

} // namespace signalfire::art
