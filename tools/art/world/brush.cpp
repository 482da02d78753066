#include "tools/art/world/brush.hpp"

#include <algorithm>
#include <cmath>
#include <complex>

namespace signalfire::art {

Colour tone(char letter) {
    return colour_of(letter).value();
}

Colour tone(std::string_view letters, int index) {
    return tone(letters[std::clamp(index, 0, static_cast<int>(letters.size()) - 1)]);
}

Colour banded(std::string_view letters, double index, Point at, double softness) {
    const double whole = std::floor(index);
    const double share = std::round(((index - whole - 0.5) / softness + 0.5) * 4) / 4;
    return tone(letters, static_cast<int>(whole) + (dither(at.x, at.y, share) ? 1 : 0));
}

int wrap(int value, int period) {
    return (value % period + period) % period;
}

int pick(int low, int high, int index, int seed) {
    return low + static_cast<int>(chance(index, 0, seed) * (high - low + 1));
}

double swell(int x, int period, int knots, int seed) {
    const double place = static_cast<double>(wrap(x, period)) * knots / period;
    const auto knot = static_cast<int>(place);
    const double along = place - knot;
    return std::lerp(chance(knot, 1, seed), chance((knot + 1) % knots, 1, seed), along * along * (3 - 2 * along));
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

Shard shard_at(const Mosaic& mosaic, int x, int y) {
    struct Stone {
        std::complex<double> offset;
        double luck;
    };
    const double width = static_cast<double>(mosaic.size.x) / mosaic.stones.x;
    const double height = static_cast<double>(mosaic.size.y) / mosaic.stones.y;
    const double squash = width / height;
    std::vector<Stone> stones;
    each_pixel({static_cast<int>(x / width) - 2, static_cast<int>(y / height) - 2, 5, 5}, [&](int across, int down) {
        const auto roll = [&](int which) {
            return chance(wrap(across, mosaic.stones.x), wrap(down, mosaic.stones.y), mosaic.seed + which);
        };
        stones.push_back(
            {{(across + roll(0)) * width - x, (down + 0.1 + 0.8 * roll(1)) * width - y * squash}, roll(2)});
    });
    std::ranges::stable_sort(stones, {}, [](const Stone& each) { return std::norm(each.offset); });
    Shard shard{.edge = width, .luck = stones[0].luck};
    for (const Stone& other : std::span(stones).subspan(1, 6)) {
        const auto apart = other.offset - stones[0].offset;
        const double scale = std::hypot(apart.real(), apart.imag() * squash);
        const double edge = (std::norm(other.offset) - std::norm(stones[0].offset)) / (2 * scale);
        if (edge < shard.edge) {
            shard.edge = edge;
            shard.facing = -(0.5 * apart.real() + 0.86 * apart.imag() * squash) / scale;
        }
    }
    return shard;
}

} // namespace signalfire::art
