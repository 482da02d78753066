// Image: pixels in memory, and the files that they come from and go to. It needs no display.
#pragma once

#include "core/draw/color.hpp"
#include "core/world/geometry.hpp"

#include <filesystem>
#include <vector>

namespace signalfire {

inline constexpr int largest_image_side = 8192;

struct Image {
    Size size;
    std::vector<Color> pixels; ///< Row by row.

    /// A clear image.
    static Image blank(Size size);

    Color& at(Point pixel) { return pixels[index(pixel)]; }
    const Color& at(Point pixel) const { return pixels[index(pixel)]; }

private:
    std::size_t index(Point pixel) const {
        return static_cast<std::size_t>(pixel.y) * static_cast<std::size_t>(size.width) +
               static_cast<std::size_t>(pixel.x);
    }
};

/// Reads PNG, JPEG, BMP or GIF. Throws InputError if the file is missing, broken or too large.
Image load_image(const std::filesystem::path& file);

/// The size of the image in a file, without decoding it. Throws as load_image() does.
Size image_size(const std::filesystem::path& file);

/// Throws InputError if the file cannot be written.
void save_png(const Image& image, const std::filesystem::path& file);

} // namespace signalfire
