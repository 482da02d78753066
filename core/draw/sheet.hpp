// Reading a sprite sheet: a PNG, and a TOML file that says where its sprites are.
#pragma once

#include "core/draw/image.hpp"
#include "core/world/time.hpp"

#include <string>

namespace signalfire {

/// A sprite that has been cut from its sheet.
struct Strip {
    std::string name;
    std::string file;
    Point origin{};
    Ticks frame_ticks{1};
    std::vector<Image> frames{};
    std::vector<Image> outlines{};
};

/// Throws InputError.
std::vector<Strip> read_sheet(const std::filesystem::path& toml_file);

} // namespace signalfire
