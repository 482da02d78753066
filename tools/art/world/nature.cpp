#include "tools/art/world/nature.hpp"

#include <algorithm>
#include <cmath>
#include <complex>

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

Picture pine(int width, int height, std::string_view letters, int seed) {
    Picture picture(width, height);
    const int middle = width / 2;
    const int trunk = std::max(1, width / 10);
    fill(picture, {middle - trunk / 2, height / 3, trunk, height}, tone(letters[0]));
    const int step = std::max(3, height / 11);
    for (int top = height * 7 / 8 - 2 * step; top > -step; top -= step) {
        const int apex = std::max(top, 0);
        const int reach =
            std::max(1, (middle - 2) * (top + 2 * step) * 8 / (height * 7) - pick(0, width / 16, top, seed));
        for (int x = -reach; x <= reach; ++x) {
            const double out = std::abs(x) / static_cast<double>(reach);
            const int from = apex + static_cast<int>((top + 1.8 * step - apex) * std::sqrt(out));
            const int to = top + 2 * step - wrap(std::abs(x) + top, 4) * step / 8 * (out < 0.9 ? 1 : 0);
            for (int y = from; y <= to; ++y) {
                const bool lit = x < 0 && y - from < 1 + step / 4 + wrap(x, 3) * step / 8;
                picture.set(middle + x, y, tone(letters, lit ? 2 : x * 3 > reach || y == to ? 0 : 1));
            }
        }
    }
    return picture;
}

Picture spire(int width, int height, std::string_view letters, int seed) {
    Picture picture(width, height);
    for (int y = 0; y < height; ++y) {
        const double along = static_cast<double>(y) / height;
        const double girth =
            (0.42 * std::sqrt(along) + 0.58 * std::pow(along, 3)) * (0.72 + 0.28 * swell(y, 256, 40, seed));
        const int span = 1 + static_cast<int>(girth * (width - 1));
        column(picture, {(width - span) / 2, y, span, 1}, letters);
    }
    return picture;
}

void crystal(Picture& picture, Point root, Point tip, int radius, std::string_view letters) {
    const double length = std::hypot(tip.x - root.x, tip.y - root.y);
    const std::complex<double> axis((tip.x - root.x) / length, (tip.y - root.y) / length);
    each_pixel(picture.bounds(), [&](int x, int y) {
        const auto place = std::complex<double>(tip.x - x, tip.y - y) / axis;
        const double from_tip = place.real();
        const double side = place.imag() * (tip.y < root.y ? 1 : -1);
        const double half = std::min(from_tip * 0.7, radius * (1.1 - 0.3 * from_tip / length));
        if (from_tip < 0 || from_tip > length + radius || std::abs(side) > half) {
            return;
        }
        const int face = side > half * 0.35 ? 2 : side > -half * 0.4 ? 1 : 0;
        picture.set(x, y, tone(letters, face + (from_tip < radius * 1.6 ? 1 : 0)));
    });
}

Picture crystal_cluster(int size, std::string_view letters) {
    Picture picture(2 * size, size);
    crystal(picture, {size - size / 6, size}, {size * 2 / 5, size * 2 / 5}, size / 8, letters);
    crystal(picture, {size + size / 6, size}, {size * 8 / 5, size / 2}, size / 9, letters);
    crystal(picture, {size, size}, {size + size / 8, 0}, size / 6, letters);
    return picture;
}

} // namespace signalfire::art
