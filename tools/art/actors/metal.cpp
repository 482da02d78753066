#include "tools/art/actors/metal.hpp"

#include "tools/art/noise.hpp"

#include <algorithm>
#include <cmath>

namespace signalfire::art {
namespace {

Part silhouette(Corners corners) {
    const auto [left, right] = std::ranges::minmax(corners, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(corners, {}, &Point::y);
    Part part{Picture(right.x - left.x, bottom.y - top.y), {left.x, top.y}};
    for (Point& corner : corners) {
        corner = {corner.x - part.at.x, corner.y - part.at.y};
    }
    polygon(part.picture, corners, white);
    return part;
}

/// Paints each pixel of the shape in the tone (0 to 4) that `light(x, y)` gives. Only the seams of tones are dithered.
template <class Light>
Part toned(const Part& shape, Paint paint, Light light) {
    Part part = shape;
    each_pixel(shape.picture.bounds(), [&](int x, int y) {
        if (shape.picture.painted(x, y)) {
            const double seam = (x + y) % 2 == 0 ? 0.07 : -0.07;
            part.picture.set(x, y, tone(paint, static_cast<int>(std::lround(light(x, y) + seam))));
        }
    });
    return inked(part);
}

/// How many painted pixels follow (x, y) in the direction `step`.
int depth(const Picture& shape, int x, int y, Point step) {
    int count = 0;
    while (shape.painted(x + (count + 1) * step.x, y + (count + 1) * step.y)) {
        ++count;
    }
    return count;
}

/// From 0 at the shape's lit edge to 1 at the opposite one.
double way_across(const Picture& shape, int x, int y, Point step) {
    const int before = depth(shape, x, y, {-step.x, -step.y});
    return (before + 0.5) / (before + depth(shape, x, y, step) + 1);
}

Part cylinder(const Corners& corners, Paint paint, Point across) {
    // A highlight near the lit edge, and light thrown back on the far one.
    constexpr std::array tones{2.2, 3.2, 4.0, 3.0, 2.4, 2.0, 1.8, 1.2, 0.8, 0.0, 0.2, 1.2};
    const Part shape = silhouette(corners);
    return toned(shape, paint, [&](int x, int y) {
        const double place = way_across(shape.picture, x, y, across) * (tones.size() - 1);
        const auto index = static_cast<std::size_t>(place);
        return std::lerp(tones[index], tones[index + 1], place - static_cast<double>(index));
    });
}

} // namespace

Corners slab(Rect area, int cut) {
    const int right = area.x + area.width;
    const int bottom = area.y + area.height;
    return {{area.x + cut, area.y}, {right - cut, area.y},  {right, area.y + cut},  {right, bottom - cut},
            {right - cut, bottom},  {area.x + cut, bottom}, {area.x, bottom - cut}, {area.x, area.y + cut}};
}

Part plate(const Corners& corners, Paint paint) {
    const Part shape = silhouette(corners);
    const Picture& picture = shape.picture;
    return toned(shape, paint, [&](int x, int y) {
        if (!picture.painted(x, y - 1)) {
            return 4.0;
        }
        if (!picture.painted(x, y + 1) || !picture.painted(x + 1, y)) {
            return picture.painted(x, y + 1) ? 1.0 : 0.0;
        }
        const double chip = chance((x + y / 3) / 2, y, picture.width()) < 0.035 ? 1 : 0;
        const double face = 2.9 - 1.6 * y / picture.height() - 0.3 * x / picture.width() - chip;
        return picture.painted(x - 1, y) ? face : 3.0;
    });
}

Part barrel(const Corners& corners, Paint paint) {
    return cylinder(corners, paint, {0, 1});
}

Part column(const Corners& corners, Paint paint) {
    return cylinder(corners, paint, {1, 0});
}

Part ball(Rect area, Paint paint) {
    Part shape{Picture(area.width, area.height), {area.x, area.y}};
    ellipse(shape.picture, shape.picture.bounds(), white);
    return toned(shape, paint, [&](int x, int y) {
        const double from_light = std::hypot((x + 0.5) / area.width - 0.34, (y + 0.5) / area.height - 0.28);
        return from_light > 0.7 ? 1.0 : 4.1 - from_light * 5.8;
    });
}

Part striped(const Corners& corners) {
    Part part = plate(corners, "uvwwx");
    const Part dark = plate(corners, blackened);
    each_pixel(part.picture.bounds(), [&](int x, int y) {
        if ((x + y) % 8 < 4) {
            part.picture.set(x, y, dark.picture.at(x, y));
        }
    });
    return part;
}

Part repeated(const Part& part, Point from, Point step, int count) {
    return joined(
        frames_of(count, [&](int copy) { return moved(part, {from.x + copy * step.x, from.y + copy * step.y}); }));
}

Part paired(const Part& part) {
    return joined({part, mirrored(part)});
}

} // namespace signalfire::art
