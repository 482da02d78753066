#include "tools/art/interface/interface.hpp"
#include "tools/art/world/brush.hpp"
#include "tools/art/world/flame.hpp"

#include <cmath>

namespace signalfire::art {
namespace {

constexpr int side = 64;

/// A rounded square of night, crossed by the signal's waves.
Picture badge() {
    Picture picture(side, side);
    each_pixel(picture.bounds(), [&](int x, int y) {
        const double across = std::abs(x - 31.5);
        const double corner = std::hypot(std::max(0.0, across - 20), std::max(0.0, std::abs(y - 31.5) - 20));
        const double from_fire = std::hypot(across, y - 29.5);
        if (corner > 11) {
            return;
        }
        picture.set(x, y, corner > 9.5 ? night[5] : banded("1234", 3.6 - from_fire / 11, {x, y}, 0.01));
        for (const int wave : {0, 1}) {
            if (std::abs(from_fire - 20.5 - wave * 6) < 1.3 && across > std::abs(y - 29.5) * 1.3) {
                picture.set(x, y, azure[3 - wave]);
            }
        }
    });
    return outlined(picture);
}

Picture brazier() {
    Picture picture(side, side);
    blit(picture, flame(32, 38, 0.1), {16, 5});
    line(picture, {27, 48}, {23, 57}, night[6], 3);
    line(picture, {36, 48}, {40, 57}, night[6], 3);
    for (int row = 0; row < 7; ++row) {
        column(picture, {17 + row, 44 + row, 30 - 2 * row, 1}, "67766554");
    }
    beam(picture, {15, 41, 34, 3}, "875");
    return outlined(picture);
}

Picture enlarged(const Picture& picture, int times) {
    Picture large(picture.width() * times, picture.height() * times);
    each_pixel(large.bounds(), [&](int x, int y) { large.set(x, y, picture.at(x / times, y / times)); });
    return large;
}

} // namespace

void write_program_icons(const std::filesystem::path& folder) {
    Picture icon = badge();
    blit(icon, brazier());
    for (const int times : {1, 4}) {
        write_png(enlarged(icon, times), folder / ("signalfire-" + std::to_string(side * times) + ".png"));
    }
}

} // namespace signalfire::art
