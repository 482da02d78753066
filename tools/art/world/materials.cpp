#include "tools/art/world/materials.hpp"

#include <algorithm>
#include <cmath>

namespace signalfire::art {
namespace {

Texel bevelled(Shard shard, double bevel) {
    if (shard.edge < 0.65) {
        return {1, 0};
    }
    const double relief = std::min(1.0, shard.edge / 3.5) * (0.45 + 0.55 * shard.luck);
    if (shard.edge < bevel && shard.facing > 0.35) {
        return {5, relief};
    }
    return {shard.edge < bevel + 0.8 && shard.facing < -0.3 ? 3 : shard.luck > 0.35 ? 4 : 3, relief};
}

Colour barren(int /*x*/, int /*height*/) {
    return clear;
}

Texel boulder(int x, int y) {
    Texel texel = bevelled(shard_at({pattern, {5, 5}, 3}, x, y), 2.2);
    const Shard crack = shard_at({pattern, {7, 3}, 40}, x, y);
    if (texel.shade == 4 && crack.edge < 0.5 && crack.luck > 0.55) {
        texel.shade = 3;
    }
    return texel;
}

Colour turf(const Surface& surface) {
    const int x = surface.at.x;
    const int drape = std::max(0, 3 - std::min(surface.left, surface.right));
    const int fringe = std::array{0, 2, 1, -1}[x % 4];
    const int depth = std::min(6, 3 + static_cast<int>(swell(x, pattern.x, 12, 1) * 3) + fringe + drape);
    if (surface.top > depth) {
        return surface.top == depth + 1 ? ink : clear;
    }
    const int blade = chance(x / 2, 0, 5) > 0.55 ? 1 : 0;
    return surface.top == depth ? olive[1] : tone("jihhhg", surface.top - blade);
}

Colour grass(int x, int height) {
    constexpr std::array blades{0, 2, 0, 3, 1, 0, 4, 2};
    const auto tall = static_cast<int>(blades[x % 8] * swell(x, pattern.x, 9, 8) * 1.6);
    return height > tall ? clear : olive[height == tall ? 3 : 2];
}

Colour flagstones(const Surface& surface) {
    constexpr int length = 24;
    const int along = surface.at.x % length;
    if (surface.top > 6) {
        return clear;
    }
    if (along == length - 1 || std::min(surface.left, surface.right) == 0) {
        return tone("caaaa00", surface.top);
    }
    const bool worn = chance(surface.at.x / 2, surface.top, 3) < 0.12;
    const Colour face = tone(along == 0 ? "eeeddb0" : "eedccb0", surface.top);
    return worn && surface.top < 5 ? shifted(face, -1) : face;
}

Texel plate(int x, int y) {
    constexpr int width = 2 * tile;
    const int course = y / tile;
    const int along = wrap(x + course % 2 * tile, pattern.x);
    const int kind = (along / width + course * 3) * 5 % 12;
    const int u = along % width;
    const int v = y % tile;
    const double relief = 0.45 + 0.5 * chance(along / width, course, 2);
    if (u == width - 1 || v == tile - 1) {
        return {1, 0};
    }
    const bool vent = kind % 6 == 1 && u > 7 && u < 23 && v > 3 && v < 12;
    const bool hatch = kind % 6 == 4 && u > 6 && u < 24 && v > 3 && v < 11;
    const auto rivet = [&](int down) { return (u == 3 || u == 27) && (v == 3 + down || v == 10 + down); };
    if (vent) {
        return {u % 3 == 0 || v == 11 ? 4 : 2, relief};
    }
    if (hatch) {
        return {v == 4 || u == 7 ? 2 : v == 10 ? 5 : 3, relief};
    }
    return {u == 0 || v == 0 || rivet(0) ? 5 : u == width - 2 || v == tile - 2 || rivet(1) ? 3 : 4, relief};
}

Colour deck(const Surface& surface) {
    const int side = std::min(surface.left, surface.right);
    if (surface.top < 8) {
        const bool stripe = (surface.at.x + surface.top) % 8 < 4;
        return side == 0  ? ink
               : side < 3 ? tone("87666650", surface.top)
                          : tone(stripe ? "865oon40" : "86511140", surface.top);
    }
    if (surface.bottom < 5) {
        return side == 0 ? ink : tone("03450", surface.bottom);
    }
    const bool bolt = side == 2 && surface.at.y % 8 == 3;
    return side > 4 ? clear : bolt ? night[7] : tone(surface.left < surface.right ? "06551" : "04451", side);
}

Texel stratum(int x, int y) {
    const int fold = static_cast<int>(swell(x, pattern.x, 3, 4) * 6);
    return bevelled(shard_at({pattern, {4, 7}, 21}, x, wrap(y + fold, pattern.y)), 1.9);
}

Colour lichen(const Surface& surface) {
    const int x = surface.at.x;
    const int depth = 2 + static_cast<int>(swell(x, pattern.x, 24, 6) * 3 + swell(x, pattern.x, 5, 2) * 2);
    if (surface.top > depth) {
        return surface.top == depth + 1 ? ink : clear;
    }
    return surface.top == depth ? teal[1] : tone("HHGGG", surface.top - (swell(x, pattern.x, 32, 9) > 0.55 ? 1 : 0));
}

Colour trodden_rock(const Surface& surface) {
    const int x = surface.at.x;
    const int depth = 3 + static_cast<int>(swell(x, pattern.x, 16, 7) * 3);
    if (surface.top > depth || std::min(surface.left, surface.right) == 0) {
        return clear;
    }
    const int grit = chance(x / 2, surface.top, 4) < 0.25 ? 1 : 0;
    return surface.top == depth ? ink : tone("eedcc", surface.top + grit);
}

Colour toadstools(int x, int height) {
    for (const Point stool : {Point{20, 4}, {25, 2}, {71, 3}}) {
        const int off = std::abs(x - stool.x);
        if (off <= stool.y / 2 + 1 - (height - stool.y) && height >= stool.y && height <= stool.y + 1) {
            return violet[height > stool.y ? 2 : 1];
        }
        if (off == 0 && height < stool.y) {
            return stone[3];
        }
    }
    return height == 1 && swell(x, pattern.x, 24, 3) > 0.65 ? teal[2] : clear;
}

Texel clod(int x, int y) {
    const Shard shard = shard_at({pattern, {9, 7}, 11}, x, y);
    if (shard.edge < 0.55) {
        return {shard.luck > 0.4 ? 1 : 2, 0};
    }
    const int face = shard.luck > 0.12 ? 3 : 2;
    return {face + (shard.edge < 1.7 && shard.facing > 0.6 ? 1 : 0), shard.edge / 3};
}

Colour dry_crust(const Surface& surface) {
    const int depth = 1 + static_cast<int>(swell(surface.at.x, pattern.x, 24, 12) * 3);
    if (clod(surface.at.x, surface.at.y).relief == 0 || surface.top > depth) {
        return surface.top == 0 ? earth[1] : clear;
    }
    return earth[surface.top == 0 ? 5 : 4];
}

} // namespace

Material turfed_boulders() {
    return {"01abcd", boulder, turf, grass, flagstones};
}

Material steel_plates() {
    return {"0123456", plate, deck, barren, deck, false};
}

Material slate() {
    return {"0IJbcd", stratum, lichen, toadstools, trodden_rock};
}

Material clods() {
    return {"klmnop", clod, dry_crust, barren, dry_crust};
}

} // namespace signalfire::art
