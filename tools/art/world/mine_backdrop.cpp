#include "tools/art/world/backdrops.hpp"
#include "tools/art/world/nature.hpp"

#include <cmath>

namespace signalfire::art {
namespace {

void spires(Picture& picture, int foot, Point heights, std::string_view letters, int seed) {
    for (int x = 0; x < screen_width; x += pick(10, 34, x, seed)) {
        const double luck = chance(x, 0, seed + 1);
        const int height = heights.x + static_cast<int>((heights.y - heights.x) * luck * luck);
        blit_around(picture, spire(14 + height / 3, height, letters, x), {x, foot - height});
    }
    raise_ground(
        picture, [&](int x) { return foot - 14 + swell(x, screen_width, 30, seed) * 12; }, tone(letters.back()));
}

/// A gap where the roof has fallen, with the night outside.
Picture moon_gap() {
    Picture outside(100, 56, night[4]);
    for (int x = 0; x < outside.width(); x += 7) {
        outside.set(x, pick(4, 50, x, 1), night[6]);
        blit(outside, pine(11, 22, "223", x), {x - 3, pick(32, 40, x, 2)});
    }
    blit(outside, moon(24, "6778"), {22, 6});
    Picture gap(outside.width(), outside.height());
    // clang-format off
    polygon(gap, {{10, 22}, {6, 6}, {18, 0}, {27, 2}, {30, 12}, {34, 1}, {52, 4}, {58, 22}, {62, 10}, {70, 14}, {73, 26},
                  {78, 18}, {90, 24}, {86, 44}, {70, 52}, {44, 48}, {26, 52}, {14, 42}}, ink);
    // clang-format on
    Picture picture(gap.width(), gap.height());
    each_pixel(gap.bounds(), [&](int x, int y) {
        if (gap.painted(x, y) || gap.painted(x - 1, y - 3)) {
            picture.set(x, y, gap.painted(x, y) ? outside.at(x, y) : teal[2]);
        }
    });
    return picture;
}

/// The cavern's far wall. The game hides its top 100 rows far below the start, so the moon must stay within them.
Picture vault() {
    constexpr Point hole{210, 66};
    Picture picture(screen_width, sky_height);
    each_pixel(picture.bounds(), [&](int x, int y) {
        const Shard rock = shard_at({{screen_width, sky_height}, {14, 9}, 5}, x, y);
        const int ray = x - hole.x - (y - hole.y) / 2;
        const bool in_shaft = y > hole.y && std::abs(ray) < 36 && swell(ray, 200, 26, 2) > 0.3;
        const double facet = (rock.luck - 0.5) * 0.7 * std::max(0.0, 1 - y / 190.0);
        const double relief =
            std::max(0.0, 1 - y / 270.0) * (rock.edge < 1.5 - rock.facing * 2 ? 2.4 : rock.luck * 1.6);
        const double glow = std::min(3.0 - relief, 0.6 + y * y / 9000.0 + facet);
        const double lit = rock.edge < 1.5 && rock.facing < -0.5 && y < 120 ? 1 : 0;
        picture.set(x, y,
                    in_shaft && dither(x, y, 0.5) ? tone("FFFG", static_cast<int>(std::lround(glow)))
                                                  : banded("01EF", glow + lit, {x, y}, 0.3));
    });
    blit(picture, moon_gap(), {hole.x - 50, hole.y - 28});
    return picture;
}

Picture roof() {
    Picture picture(screen_width, 76);
    spires(picture, 72, {14, 72}, "21000", 9);
    return upside_down(picture);
}

Picture grotto() {
    Picture picture(screen_width, 150);
    for (const Point at : {Point{40, 52}, {300, 70}, {480, 44}}) {
        blit(picture, crystal_cluster(at.y, "EFGG"), {at.x, 100 - at.y});
    }
    spires(picture, 104, {16, 104}, "E", 3);
    sink_in_mist(picture, 92, 124, teal[1]);
    return picture;
}

Picture viaduct() {
    Picture picture(screen_width, 190);
    for (int x = 0; x < screen_width; x += 40) {
        lattice(picture, {x + 4, 74, 18, 70}, 10, night[2], 2);
        line(picture, {x + 18, 88}, {x + 33, 75}, night[2]);
        line(picture, {x + 33, 75}, {x + 47, 88}, night[2]);
    }
    fill(picture, {0, 72, screen_width, 3}, night[2]);
    for (const int x : {120, 138, 156, 470}) {
        polygon(picture, {{x, 62}, {x + 5, 59}, {x + 15, 62}, {x + 13, 70}, {x + 2, 70}}, night[2]);
        fill(picture, {x + 3, 70, 3, 2}, night[2]);
        fill(picture, {x + 9, 70, 3, 2}, night[2]);
    }
    for (int x = 52; x < screen_width; x += 160) {
        fill(picture, {x, 56, 1, 16}, night[2]);
        fill(picture, {x + 1, 57, 2, 2}, earth[4]);
    }
    blit(picture, spire(90, 132, "332222222", 2), {250, 0});
    spires(picture, 132, {14, 56}, "322222", 17);
    sink_in_mist(picture, 124, 152, teal[0]);
    return picture;
}

/// Still water from `shore` down, which mirrors what stands above it.
void flood(Picture& picture, int shore) {
    each_pixel({0, shore, screen_width, picture.height() - shore}, [&](int x, int y) {
        const int down = y - shore;
        const double ripple = swell(x + pick(0, screen_width, y, 1), screen_width, 28, 6);
        const Colour above = picture.at(wrap(x + static_cast<int>(ripple * 5) - 2, screen_width), shore - 1 - down);
        const double glow = 2.1 - down / 26.0 + (y % 3 == 0 && ripple > 0.78 ? 0.9 : 0);
        const bool mirrors = above.alpha != 0 && above != night[1] && above != night[2] && y % 3 != 0;
        picture.set(x, y, mirrors ? above : banded("1EFG", glow - 0.5, {x, y}, 0.3));
    });
}

Picture crystal_bed() {
    constexpr int shore = 150;
    Picture picture(screen_width, 264);
    spires(picture, 116, {20, 100}, "21111", 26);
    for (const Point at : {Point{70, 46}, {250, 30}, {400, 56}, {560, 28}}) {
        blit(picture, crystal_cluster(at.y, at.x % 100 == 0 ? "12NN" : "1EFG"), {at.x, 122 - at.y});
    }
    raise_ground(picture, [](int x) { return 112 + swell(x, screen_width, 50, 8) * 8; }, night[1]);
    for (const Point at : {Point{10, 18}, {160, 30}, {330, 22}, {500, 34}}) {
        blit(picture, crystal_cluster(at.y, at.y < 30 ? "1EFG" : "12NN"), {at.x, shore - at.y});
    }
    flood(picture, shore);
    for (const Point rock : {Point{96, 34}, {118, 20}, {282, 26}, {436, 40}, {462, 18}, {596, 24}}) {
        blit(picture, spire(12 + rock.y / 2, rock.y, "21111", rock.x), {rock.x, shore + 4 - rock.y / 2});
    }
    spires(picture, 250, {14, 62}, "21000", 33);
    return picture;
}

Picture shaft_timbers() {
    Picture picture(56, 128);
    for (const int top : {0, 64}) {
        line(picture, {6, top + 8}, {49, top + 62}, earth[0], 3);
        line(picture, {49, top + 8}, {6, top + 62}, earth[0], 3);
    }
    column(picture, {3, 0, 7, 128}, "lkkkk0");
    column(picture, {46, 0, 7, 128}, "lkkkk0");
    for (const int top : {0, 64}) {
        beam(picture, {0, top, 56, 7}, "lkkkkk0");
        fill(picture, {5, top + 2, 2, 2}, stone[0]);
        fill(picture, {48, top + 2, 2, 2}, stone[0]);
    }
    return picture;
}

} // namespace

Backdrop mine_backdrop() {
    return {vault(), roof(), grotto(), viaduct(), crystal_bed(), shaft_timbers()};
}

} // namespace signalfire::art
