#include "tools/art/world/ground.hpp"

#include <algorithm>
#include <cmath>

namespace signalfire::art {
namespace {

/// Which of a tile's four cells are filled: 1 top left, 2 top right, 4 bottom left, 8 bottom right.
struct Corners {
    int bits;

    bool holds(int x, int y) const { return (bits >> ((x >= tile / 2 ? 1 : 0) + (y >= tile / 2 ? 2 : 0)) & 1) != 0; }

    /// How many pixels on from (x, y) are like it, up to Surface::far.
    int run(int x, int y, Point step) const {
        int count = 0;
        while (count < Surface::far && holds(x + step.x * (count + 1), y + step.y * (count + 1)) == holds(x, y)) {
            ++count;
        }
        return count;
    }
};

Colour edge_pixel(const Material& material, Corners corners, Point pixel, Point at, Texel texel) {
    const auto run = [&](int x, int y) { return corners.run(pixel.x, pixel.y, {x, y}); };
    if (!corners.holds(pixel.x, pixel.y)) {
        return run(0, 1) < Surface::far ? material.growth(at.x, run(0, 1) + 1) : clear;
    }
    const Surface surface{at, run(0, -1), run(0, 1), run(-1, 0), run(1, 0)};
    const int side = std::min(surface.left, surface.right);
    if (const Colour crust = material.crust(surface); crust != clear) {
        return side + surface.top == 0 ? clear : crust;
    }
    const int bite = material.rough && texel.relief < 0.3 ? 1 : 0;
    const int inside = std::min({side - bite, surface.bottom - bite, side + surface.bottom - 3});
    if (inside <= 0) {
        return inside < 0 ? clear : ink;
    }
    const int light = surface.left < 4 ? 1 : 0;
    const int shadow = surface.bottom < 3 ? 1 : 0;
    const int rim = surface.right < 3 && texel.shade < 4 ? 1 : 0;
    return tone(material.letters, texel.shade + (texel.relief > 0 ? light - shadow + rim : 0));
}

/// Deepest under a roof, and none on a floor, where it would hide feet.
Colour cast_shadow(Corners corners, Point pixel) {
    constexpr int reach = 4;
    double nearest = reach;
    each_pixel({-reach, -2 * reach + 1, 2 * reach + 1, 2 * reach}, [&](int x, int y) {
        if (corners.holds(pixel.x + x, pixel.y + y)) {
            nearest = std::min(nearest, std::hypot(x * 0.8, y * 0.55));
        }
    });
    return nearest < reach ? with_alpha(ink, 170 - 40 * static_cast<int>(nearest)) : clear;
}

Colour indoor_pixel(const Material& material, Corners corners, Point pixel, Point at, Texel texel) {
    if (!corners.holds(pixel.x, pixel.y)) {
        return cast_shadow(corners, pixel);
    }
    Material floored = material;
    floored.crust = material.floor;
    const Colour colour = edge_pixel(floored, corners, pixel, at, texel);
    return colour == clear ? ink : colour;
}

Colour core_pixel(const Material& material, Corners corners, Point pixel, Point /*at*/, Texel texel) {
    const auto deep = [&](int x, int y) { return corners.holds(x, y) ? 1.0 : 0.0; };
    const double across = (pixel.x + 0.5) / tile;
    const double depth = std::lerp(std::lerp(deep(0, 0), deep(tile, 0), across),
                                   std::lerp(deep(0, tile), deep(tile, tile), across), (pixel.y + 0.5) / tile);
    const auto steps = static_cast<int>(depth * (4.2 - 1.1 * texel.relief) + 0.9 * (1 - texel.relief));
    return tone(material.letters, texel.shade - steps);
}

template <class Paint>
Sheet cut(const std::string& name, const Material& material, Paint paint) {
    std::vector<Texel> texture;
    each_pixel({0, 0, pattern.x, pattern.y}, [&](int x, int y) { texture.push_back(material.texture(x, y)); });
    Sheet sheet;
    for (int bits = 1; bits < 16; ++bits) {
        Sprite sprite{name + "_" + std::to_string(bits), {}, {tile / 2, tile / 2}};
        each_pixel({0, 0, pattern.x / tile, pattern.y / tile}, [&](int across, int down) {
            Picture frame(tile, tile);
            each_pixel(frame.bounds(), [&](int x, int y) {
                const Point at{wrap(across * tile + x - tile / 2, pattern.x),
                               wrap(down * tile + y - tile / 2, pattern.y)};
                frame.set(x, y, paint(material, Corners{bits}, {x, y}, at, texture[at.y * pattern.x + at.x]));
            });
            sprite.frames.push_back(frame);
        });
        sheet.push_back(sprite);
    }
    return sheet;
}

} // namespace

Sheet edge_tiles(const std::string& name, const Material& material) {
    return cut(name, material, edge_pixel);
}

Sheet indoor_tiles(const std::string& name, const Material& material) {
    return cut(name, material, indoor_pixel);
}

Sheet core_tiles(const std::string& name, const Material& material) {
    return cut(name, material, core_pixel);
}

} // namespace signalfire::art
