// Packs sprites into a sheet: a PNG, and beside it the TOML file that says where each sprite is.
#pragma once

#include "tools/art/picture.hpp"

#include <filesystem>
#include <string>

namespace signalfire::art {

struct Sprite {
    std::string name;
    std::vector<Picture> frames; ///< All of one size.
    Point origin{};
    int frame_ticks = 1;
    bool outline = false; ///< The game derives a wireframe from it.
};

using Sheet = std::vector<Sprite>;

Point centre_of(const Picture& picture);
/// The bottom centre.
Point feet_of(const Picture& picture);

/// Writes `stem`.png and `stem`.toml.
void write_sheet(const Sheet& sheet, const std::filesystem::path& stem);
/// These make the folder if it is missing, and throw if the file cannot be written.
void write_png(const Picture& picture, const std::filesystem::path& file);
void write_text(const std::string& text, const std::filesystem::path& file);

} // namespace signalfire::art
