#include "tools/art/grid.hpp"
#include "tools/art/world/decorations.hpp"
#include "tools/art/world/nature.hpp"

#include <cmath>

namespace signalfire::art {
namespace {

constexpr std::string_view timber = "mmllllkk";
constexpr std::string_view emerald = "EFGH";
constexpr std::string_view amethyst = "2NOP";

Picture crystals(int columns, std::string_view letters) {
    Picture picture = blank(columns, columns);
    const int size = picture.width() * 2 / 3;
    halo(picture, {picture.width() / 2, picture.height() * 3 / 4}, picture.width() / 2, tone(letters[2]));
    blit(picture, standing(crystal_cluster(size, letters), columns, columns));
    for (int x = size / 3; x < size; x += 6) {
        sphere(picture, {x, picture.height() - pick(3, 5, x, 1), 10, 9}, "Iab");
    }
    return picture;
}

Picture timber_frame() {
    Picture picture = blank(5, 4);
    line(picture, {9, 22}, {25, 6}, earth[1], 4);
    line(picture, {70, 22}, {54, 6}, earth[1], 4);
    column(picture, {4, 0, 8, 64}, timber);
    column(picture, {68, 0, 8, 64}, timber);
    beam(picture, {0, 0, 80, 8}, "mlllllk0");
    for (const int x : {4, 68}) {
        slab(picture, {x, 2, 8, 10}, "Iab");
        fill(picture, {x + 3, 4, 1, 1}, stone[2]);
        fill(picture, {x + 3, 8, 1, 1}, stone[2]);
        fill(picture, {x + 3, 28 + x / 8, 1, 14}, earth[0]);
    }
    return picture;
}

Picture cart(bool laden) {
    Picture picture = blank(2, 2);
    for (int x = 4; laden && x < 24; x += 4) {
        sphere(picture, {x, 5 + std::abs(x - 13) / 3, 8, 8}, x % 12 == 0 ? "2NO" : "Iabc");
    }
    polygon(picture, {{2, 12}, {30, 12}, {27, 25}, {5, 25}}, night[3]);
    polygon(picture, {{25, 12}, {30, 12}, {27, 25}, {23, 25}}, night[2]);
    line(picture, {2, 13}, {5, 24}, night[4]);
    for (int x = 6; x < 26; x += 4) {
        picture.set(x, 16, night[5]);
    }
    beam(picture, {1, 11, 30, 4}, "5431");
    beam(picture, {1, 23, 30, 2}, "ml");
    for (const int x : {6, 19}) {
        ellipse(picture, {x - 1, 20, 9, 9}, night[1]);
        ellipse(picture, {x, 21, 7, 7}, stone[2]);
        ellipse(picture, {x + 1, 22, 5, 5}, stone[0]);
        picture.set(x + 3, 24, stone[3]);
    }
    return picture;
}

Picture lantern(const Picture& lamp) {
    Picture picture = blank(3, 3);
    halo(picture, {24, 22}, 22, fire[3]);
    fill(picture, {23, 0, 1, 14}, stone[1]);
    blit(picture, lamp, {20, 13});
    return picture;
}

Picture dripstones(int columns, int rows) {
    Picture picture = blank(columns, rows);
    const int width = picture.width();
    const int height = picture.height();
    blit(picture, spire(width / 2, height * 2 / 3, "baaI", 1), {0, height - height * 2 / 3});
    blit(picture, spire(width * 2 / 3, height, "bbaaaI", 2), {width / 5, 0});
    blit(picture, spire(width / 2, height / 2, "bbaaI", 3), {width / 2, height / 2});
    return picture;
}

Picture giant_mushrooms() {
    Picture picture = blank(3, 3);
    halo(picture, {24, 28}, 24, violet[1]);
    for (const Rect cap : {Rect{8, 8, 26, 10}, {28, 24, 16, 7}, {4, 33, 12, 5}}) {
        const int under = cap.y + cap.height;
        Picture dome(cap.width, 2 * cap.height);
        sphere(dome, dome.bounds(), "22NNO");
        column(picture, {cap.x + cap.width * 2 / 5, under, cap.width / 5, 48}, "cba");
        blit(picture, cropped(dome, {0, 0, cap.width, cap.height}), {cap.x, cap.y});
        fill(picture, {cap.x + 2, under, cap.width - 4, 1}, teal[2]);
        for (int x = 3; x < cap.width - 3; x += 5) {
            fill(picture, {cap.x + x, under - pick(2, cap.height * 2 / 3, x, 2), 2, 1}, violet[1]);
        }
    }
    return picture;
}

Picture headframe() {
    Picture picture = blank(4, 7);
    sphere(picture, {12, 2, 40, 40}, "abc");
    ellipse(picture, {15, 5, 34, 34}, clear);
    for (const Point spoke : {Point{17, 0}, {0, 17}, {12, 12}, {12, -12}}) {
        line(picture, {32 - spoke.x, 22 - spoke.y}, {32 + spoke.x, 22 + spoke.y}, stone[1], 2);
    }
    line(picture, {51, 22}, {51, 111}, stone[1]);
    Picture tower = blank(4, 7);
    lattice(tower, {6, 22, 52, 90}, 8, earth[1], 5);
    blit(picture, rim_lit(tower, earth[2]));
    sphere(picture, {28, 18, 8, 8}, "abcd");
    return picture;
}

Picture fossil() {
    Picture picture = blank(4, 2);
    cable(picture, {2, 20}, {48, 11}, -6, stone[2]);
    for (int x = 14; x < 46; x += 4) {
        const int top = 9 + std::abs(x - 34) / 5;
        const int length = 14 - std::abs(x - 32) / 2;
        line(picture, {x, top - 2}, {x + 1, top + length / 2}, stone[2]);
        line(picture, {x + 1, top + length / 2}, {x - 1, top + length}, stone[1]);
    }
    polygon(picture, {{47, 8}, {54, 7}, {63, 13}, {62, 15}, {53, 14}, {60, 20}, {49, 17}}, stone[2]);
    fill(picture, {51, 10, 3, 2}, night[1]);
    return picture;
}

Picture waterfall(double phase) {
    Picture picture = blank(2, 4);
    each_pixel({4, 0, 24, 64}, [&](int x, int y) {
        const double streak = swell(y + 64 - static_cast<int>(phase * 64) + pick(0, 63, x / 2, 1), 64, 4, x / 2);
        picture.set(x, y, with_alpha(tone("FFGG", static_cast<int>(streak * 4)), x < 6 || x > 25 ? 90 : 190));
    });
    return picture;
}

/// For the foot of a waterfall.
Picture spray(double phase) {
    Picture picture = blank(2, 1);
    for (int puff = 0; puff < 9; ++puff) {
        const double age = std::fmod(phase + chance(puff, 0, 3), 1);
        const int size = 4 + static_cast<int>(20 * age * (1 - age));
        const int x = 4 + puff * 3;
        sphere(picture, {x - size / 2, 15 - size / 2 - static_cast<int>(age * 5), size, size}, "FGGH");
        picture.set(x + static_cast<int>((puff - 4) * age), 9 - static_cast<int>(34 * age * (1 - age)), teal[3]);
    }
    return picture;
}

Picture vein(std::string_view letters) {
    Picture picture = blank(2, 2);
    halo(picture, {16, 16}, 16, tone(letters[2]));
    for (const Point tip : {Point{7, 10}, {25, 12}, {17, 4}}) {
        crystal(picture, {(tip.x + 32) / 3, 20}, tip, 3, letters);
    }
    sphere(picture, {9, 19, 15, 6}, "1EF");
    return picture;
}

} // namespace

Decorations mine_decorations() {
    const Grids grids("world/decorations.grid");
    Decorations all{{"wall_cave", cave_wall("1EF"), true},
                    {"wall_deep", cave_wall("12N"), true},
                    {"wall_planks", boarding("0kl"), true},
                    {"headframe", headframe()},
                    {"timber_frame", timber_frame()},
                    {"crystals_green_large", crystals(4, emerald)},
                    {"crystals_violet_large", crystals(4, amethyst)},
                    {"crystals_green", crystals(2, emerald)},
                    {"crystals_violet", crystals(2, amethyst)},
                    {"vein_green", vein(emerald)},
                    {"vein_violet", vein(amethyst)},
                    {"stalagmites", dripstones(3, 3)},
                    {"stalactites", upside_down(dripstones(3, 3))},
                    {"stalactites_small", upside_down(dripstones(2, 1))},
                    {"mushrooms", giant_mushrooms()},
                    {"lantern", lantern(grids["lantern"])},
                    {"fossil", fossil()},
                    animated("waterfall", 8, waterfall, true),
                    {"cart", cart(false)},
                    {"cart_laden", cart(true)},
                    {"rails", standing(grids["rails"], 1, 1), true},
                    {"post", upright(timber), true},
                    {"beam", turned(upright(timber)), true},
                    {"scaffold", scaffold("mllk"), true},
                    {"tools", standing(grids["tools"], 1, 1)}};
    add_fittings(all);
    all.push_back(animated("spray", 8, spray));
    return all;
}

} // namespace signalfire::art
