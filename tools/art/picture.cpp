#include "tools/art/picture.hpp"

#include <algorithm>
#include <cmath>

namespace signalfire::art {
namespace {

template <class Source>
Picture generated(int width, int height, Source source) {
    Picture result(width, height);
    each_pixel(result.bounds(), [&](int x, int y) { result.set(x, y, source(x, y)); });
    return result;
}

bool encloses(const std::vector<Point>& corners, double x, double y) {
    bool inside = false;
    Point from = corners.back();
    for (const Point to : corners) {
        if ((from.y > y) != (to.y > y) && x < from.x + (y - from.y) * (to.x - from.x) / (to.y - from.y)) {
            inside = !inside;
        }
        from = to;
    }
    return inside;
}

} // namespace

Picture::Picture(int width, int height, Colour colour)
    : width_(width), height_(height), pixels_(static_cast<std::size_t>(width) * height, colour) {}

Colour Picture::at(int x, int y) const {
    return x >= 0 && y >= 0 && x < width_ && y < height_ ? pixels_[y * width_ + x] : clear;
}

void Picture::set(int x, int y, Colour colour) {
    if (x >= 0 && y >= 0 && x < width_ && y < height_) {
        pixels_[y * width_ + x] = colour;
    }
}

void fill(Picture& picture, Rect area, Colour colour) {
    each_pixel(area, [&](int x, int y) { picture.set(x, y, colour); });
}

void line(Picture& picture, Point from, Point to, Colour colour, int thickness) {
    const int steps = std::max({std::abs(to.x - from.x), std::abs(to.y - from.y), 1});
    for (int step = 0; step <= steps; ++step) {
        const double along = static_cast<double>(step) / steps;
        const int x = from.x + static_cast<int>(std::lround((to.x - from.x) * along));
        const int y = from.y + static_cast<int>(std::lround((to.y - from.y) * along));
        fill(picture, {x - thickness / 2, y - thickness / 2, thickness, thickness}, colour);
    }
}

void ellipse(Picture& picture, Rect area, Colour colour) {
    each_pixel(area, [&](int x, int y) {
        const double across = (2.0 * (x - area.x) + 1) / area.width - 1;
        const double down = (2.0 * (y - area.y) + 1) / area.height - 1;
        if (across * across + down * down <= 1) {
            picture.set(x, y, colour);
        }
    });
}

void polygon(Picture& picture, const std::vector<Point>& corners, Colour colour) {
    const auto [left, right] = std::ranges::minmax(corners, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(corners, {}, &Point::y);
    each_pixel({left.x, top.y, right.x - left.x, bottom.y - top.y}, [&](int x, int y) {
        if (encloses(corners, x + 0.5, y + 0.5)) {
            picture.set(x, y, colour);
        }
    });
}

void blit(Picture& picture, const Picture& source, Point at) {
    each_pixel(source.bounds(), [&](int x, int y) {
        if (source.painted(x, y)) {
            picture.set(at.x + x, at.y + y, source.at(x, y));
        }
    });
}

Picture cropped(const Picture& picture, Rect area) {
    return generated(area.width, area.height, [&](int x, int y) { return picture.at(area.x + x, area.y + y); });
}

Picture mirrored(const Picture& picture) {
    return generated(picture.width(), picture.height(),
                     [&](int x, int y) { return picture.at(picture.width() - 1 - x, y); });
}

Picture upside_down(const Picture& picture) {
    return generated(picture.width(), picture.height(),
                     [&](int x, int y) { return picture.at(x, picture.height() - 1 - y); });
}

Picture turned(const Picture& picture) {
    return generated(picture.height(), picture.width(),
                     [&](int x, int y) { return picture.at(y, picture.height() - 1 - x); });
}

Picture outlined(const Picture& picture, Colour colour) {
    return generated(picture.width(), picture.height(), [&](int x, int y) {
        const bool touches = picture.painted(x - 1, y) || picture.painted(x + 1, y) || picture.painted(x, y - 1) ||
                             picture.painted(x, y + 1);
        return touches && !picture.painted(x, y) ? colour : picture.at(x, y);
    });
}

Picture inked(const Picture& picture) {
    return outlined(cropped(picture, {-1, -1, picture.width() + 2, picture.height() + 2}));
}

Picture recoloured(const Picture& picture, Ramp from, Ramp to) {
    return generated(picture.width(), picture.height(), [&](int x, int y) {
        const auto found = std::ranges::find(from, picture.at(x, y));
        return found == from.end() ? picture.at(x, y) : to[std::min(found - from.begin(), std::ssize(to) - 1)];
    });
}

Picture shaded(const Picture& picture, int steps) {
    return generated(picture.width(), picture.height(), [&](int x, int y) { return shifted(picture.at(x, y), steps); });
}

bool dither(int x, int y, double share) {
    constexpr std::array bayer{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    return bayer[(y & 3) * 4 + (x & 3)] + 0.5 < share * 16;
}

} // namespace signalfire::art
