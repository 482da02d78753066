// Paints a Canvas in software, so that tests can look at pixels without a display. Quads must be upright.
#pragma once

#include "core/bus/module.hpp"
#include "core/draw/tiling.hpp"
#include "core/events/frame.hpp"

#include <cmath>

namespace signalfire {

/// The pixels that a quad covers, on the screen or off it.
inline Box area_of(const Quad& quad) {
    const auto& [top_left, top_right, bottom_right, bottom_left] = quad.corners;
    return {static_cast<int>(top_left.x), static_cast<int>(top_left.y), static_cast<int>(top_right.x - top_left.x),
            static_cast<int>(bottom_left.y - top_left.y)};
}

inline Color laid_over(Color under, Color texel, Color tint) {
    const double cover = texel.alpha * tint.alpha / (255.0 * 255);
    const auto mix = [&](int below, double above) {
        return static_cast<std::uint8_t>(std::lround(below * (1 - cover) + above * cover));
    };
    return {mix(under.red, texel.red * tint.red / 255.0), mix(under.green, texel.green * tint.green / 255.0),
            mix(under.blue, texel.blue * tint.blue / 255.0), mix(under.alpha, 255)};
}

inline void paint(Image& picture, const Quad& quad, const Image& source) {
    const Box area = area_of(quad);
    const Box seen = common_part(area, screen);
    const auto& [origin, right, opposite, below] = quad.corners;
    for (int y = seen.y; y < seen.bottom(); ++y) {
        for (int x = seen.x; x < seen.right(); ++x) {
            const double across = (x + 0.5 - area.x) / area.width;
            const double down = (y + 0.5 - area.y) / area.height;
            const Point texel{static_cast<int>(origin.u + (right.u - origin.u) * across + (below.u - origin.u) * down),
                              static_cast<int>(origin.v + (right.v - origin.v) * across + (below.v - origin.v) * down)};
            picture.at({x, y}) = laid_over(picture.at({x, y}), source.at(texel), quad.tint);
        }
    }
}

/// Colours are multiplied by their alpha, which is 0 where nothing was drawn.
inline Image picture_of(const Canvas& canvas) {
    Image picture = Image::blank(screen.size());
    for (std::size_t layer = 0; layer < layer_count; ++layer) {
        for (const Quad& quad : canvas.quads(static_cast<Layer>(layer))) {
            paint(picture, quad, *canvas.images()[quad.image]);
        }
    }
    return picture;
}

/// A module that holds the camera at `corner`, which must outlive it.
inline ModuleEntry tripod(const Point& corner) {
    return {"tripod", ModuleKind::presentation,
            [&corner](Module& m) { m.on<View>([&corner](const View& view) { view.corner = corner; }); }};
}

} // namespace signalfire
