#include "tools/art/world/backdrops.hpp"

#include <cmath>

namespace signalfire::art {

Picture moon(int diameter, std::string_view letters) {
    // In hundredths of the diameter.
    constexpr std::array<Rect, 6> seas{
        {{18, 20, 28, 22}, {12, 36, 20, 26}, {38, 14, 22, 16}, {52, 26, 20, 20}, {64, 42, 18, 16}, {28, 56, 16, 14}}};
    constexpr std::array<Rect, 4> craters{{{50, 70, 14, 12}, {72, 64, 9, 9}, {44, 48, 8, 8}, {30, 78, 8, 7}}};
    const auto scaled = [&](Rect area, int shift) {
        return Rect{area.x * diameter / 100 + shift, area.y * diameter / 100 + shift,
                    area.width * diameter / 100 - shift, area.height * diameter / 100 - shift};
    };
    Picture marks(diameter, diameter);
    for (const Rect sea : seas) {
        ellipse(marks, scaled(sea, 0), ink);
    }
    for (const Rect crater : craters) {
        ellipse(marks, scaled(crater, 0), ink);
        ellipse(marks, scaled(crater, 2), clear);
    }
    Picture picture(diameter, diameter);
    const double radius = diameter / 2.0;
    each_pixel(picture.bounds(), [&](int x, int y) {
        if (std::hypot(x + 0.5 - radius, y + 0.5 - radius) <= radius) {
            const double away = std::hypot(x - radius * 0.7, y - radius * 0.72) / radius;
            const double shade = 3 - std::max(0.0, away - 0.85) * 4 - (marks.painted(x, y) ? 0.5 : 0);
            picture.set(x, y, banded(letters, shade, {x, y}, 0.6));
        }
    });
    return picture;
}

Picture cloud(int width, int height, std::string_view letters, int seed) {
    Picture shape(width, height);
    for (int x = 0; x < width - 2 * height; x += height / 2) {
        const double middle = 1 - std::abs(2.0 * (x + height) / width - 1);
        const int tall = 3 + static_cast<int>((height - 3) * middle * (0.5 + 0.5 * chance(x, 0, seed)));
        ellipse(shape, {x, height - tall - pick(0, 2, x, seed), 2 * height, tall}, ink);
    }
    Picture picture(width, height);
    each_pixel(shape.bounds(), [&](int x, int y) {
        if (shape.painted(x, y)) {
            picture.set(x, y, tone(letters, !shape.painted(x - 2, y - 2) ? 2 : !shape.painted(x + 3, y + 2) ? 0 : 1));
        }
    });
    return picture;
}

void sink_in_mist(Picture& picture, int from, int to, Colour colour) {
    each_pixel(picture.bounds(), [&](int x, int y) {
        const double drift = swell(x + y / 2 * 37, screen_width, 12, 70) * 0.35;
        const double share = static_cast<double>(y - from) / (to - from) * 1.35 - drift;
        if (picture.painted(x, y) && dither(x, y, std::floor(share * 4) / 4)) {
            picture.set(x, y, colour);
        }
    });
}

} // namespace signalfire::art
