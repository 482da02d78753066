#include "tools/art/world/brush.hpp"

#include <algorithm>
#include <cmath>

namespace signalfire::art {

Colour banded(std::string_view letters, double index, Point at, double softness) {
    const double whole = std::floor(index);
    const double share = std::round(((index - whole - 0.5) / softness + 0.5) * 4) / 4;
    return tone(letters, static_cast<int>(whole) + (dither(at.x, at.y, share) ? 1 : 0));
}

void slab(Picture& picture, Rect area, std::string_view letters) {
    fill(picture, area, tone(letters[0]));
    fill(picture, {area.x, area.y, area.width - 1, area.height - 1}, tone(letters[2]));
    fill(picture, {area.x + 1, area.y + 1, area.width - 2, area.height - 2}, tone(letters[1]));
}

void column(Picture& picture, Rect area, std::string_view letters) {
    each_pixel(area,
               [&](int x, int y) { picture.set(x, y, tone(letters[(x - area.x) * letters.size() / area.width])); });
}

void beam(Picture& picture, Rect area, std::string_view letters) {
    each_pixel(area,
               [&](int x, int y) { picture.set(x, y, tone(letters[(y - area.y) * letters.size() / area.height])); });
}

void lattice(Picture& picture, Rect area, int top_width, Colour colour, int leg) {
    const int bottom = area.y + area.height;
    const auto inset = [&](int y) { return (area.width - top_width) * (bottom - y) / (2 * area.height); };
    const auto left = [&](int y) { return Point{area.x + inset(y), y}; };
    const auto right = [&](int y) { return Point{area.x + area.width - 1 - inset(y), y}; };
    for (int y = area.y; y < bottom;) {
        const int next = y + std::max(4, right(y).x - left(y).x + 1);
        line(picture, left(y), right(y), colour);
        line(picture, left(y), right(next), colour);
        line(picture, right(y), left(next), colour);
        y = next;
    }
    line(picture, left(area.y), left(bottom), colour, leg);
    line(picture, right(area.y), right(bottom), colour, leg);
}

void cable(Picture& picture, Point from, Point to, int sag, Colour colour) {
    Point last = from;
    for (int x = from.x; x <= to.x; ++x) {
        const double along = static_cast<double>(x - from.x) / (to.x - from.x);
        const double y = std::lerp(from.y, to.y, along) + 4 * sag * along * (1 - along);
        const Point next{x, static_cast<int>(std::lround(y))};
        line(picture, last, next, colour);
        last = next;
    }
}

void sphere(Picture& picture, Rect area, std::string_view letters) {
    each_pixel(area, [&](int x, int y) {
        const double across = (2.0 * (x - area.x) + 1) / area.width - 1;
        const double down = (2.0 * (y - area.y) + 1) / area.height - 1;
        if (std::hypot(across, down) <= 1) {
            const double light = 1 - std::hypot(across + 0.4, down + 0.45) / 1.5;
            picture.set(x, y, banded(letters, light * static_cast<double>(letters.size()) - 0.6, {x, y}, 0.25));
        }
    });
}

Picture rim_lit(const Picture& picture, Colour colour) {
    Picture result = picture;
    each_pixel(picture.bounds(), [&](int x, int y) {
        const bool bare = !picture.painted(wrap(x - 1, picture.width()), y) || !picture.painted(x, y - 1);
        const bool thick = picture.painted(x + 1, y) && picture.painted(x, y + 1) && picture.painted(x + 1, y + 1);
        if (picture.painted(x, y) && bare && thick) {
            result.set(x, y, colour);
        }
    });
    return result;
}

void blit_around(Picture& picture, const Picture& source, Point at) {
    for (const int lap : {-1, 0, 1}) {
        blit(picture, source, {at.x + lap * picture.width(), at.y});
    }
}

} // namespace signalfire::art
