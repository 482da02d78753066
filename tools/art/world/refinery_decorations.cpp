#include "tools/art/world/decorations.hpp"

#include <cmath>
#include <numbers>

namespace signalfire::art {
namespace {

constexpr std::string_view pipe_paint = "EFGFFFEE11";
constexpr std::string_view tank_paint = "abbccbbbbbbaaaaaII";

Picture corrugated_wall() {
    Picture picture = blank(4, 4);
    each_pixel(picture.bounds(), [&](int x, int y) {
        const bool rusty = y % 32 < swell(x + y / 32 * 23, 64, 8, 2) * 22 - 9;
        picture.set(x, y, y % 32 == 31 ? dusk[0] : tone(rusty ? "lkkk" : "aIII", x % 4));
    });
    each_pixel({0, 0, 8, 2}, [&](int x, int y) { picture.set(x * 8 + 1, y * 32 + 2, stone[1]); });
    return picture;
}

Picture factory_window() {
    Picture picture = blank(3, 4);
    ellipse(picture, {4, 4, 40, 40}, dusk[0]);
    fill(picture, {4, 24, 40, 34}, dusk[0]);
    each_pixel({0, 0, 48, 56}, [&](int x, int y) {
        const bool inside = y < 24 ? std::hypot(x - 23.5, y - 23.5) < 18 : x > 5 && x < 42;
        if (inside && (x - 5) % 9 != 0 && y % 11 != 0) {
            picture.set(x, y, banded("JKLM", y / 22.0 + chance((x - 5) / 9, y / 11) * 0.7, {x, y}));
        }
    });
    beam(picture, {2, 57, 44, 3}, "baI");
    return picture;
}

Picture fan(double phase) {
    Picture picture = blank(2, 2);
    slab(picture, {1, 1, 30, 30}, "Iab");
    ellipse(picture, {3, 3, 26, 26}, dusk[0]);
    each_pixel(picture.bounds(), [&](int x, int y) {
        const double radius = std::hypot(x - 15.5, y - 15.5);
        const double blade =
            std::fmod(std::atan2(y - 15.5, x - 15.5) / std::numbers::pi * 2.5 + 5 + radius / 30 - phase, 1);
        if (radius < 11.5) {
            picture.set(x, y, blade < 0.15 ? stone[2] : blade < 0.6 ? stone[1] : dusk[2]);
        }
    });
    sphere(picture, {13, 13, 6, 6}, "abc");
    return picture;
}

Picture flanged(Picture pipe) {
    column(pipe, {2, 6, 12, 3}, pipe_paint);
    fill(pipe, {3, 9, 10, 1}, night[1]);
    return pipe;
}

Picture across(const Picture& picture) {
    return mirrored(turned(picture));
}

/// A bend about one corner of the tile.
Picture elbow(Point corner) {
    Picture picture = blank(1, 1);
    each_pixel(picture.bounds(), [&](int x, int y) {
        const double dx = std::abs(x + 0.5 - corner.x);
        const double dy = std::abs(y + 0.5 - corner.y);
        const auto ring = static_cast<int>(std::hypot(dx, dy)) - 3;
        const bool outside_is_lit = dx > dy ? corner.x > 0 : corner.y > 0;
        if (ring >= 0 && ring < 10) {
            picture.set(x, y, tone(pipe_paint, outside_is_lit ? 9 - ring : ring));
        }
    });
    return picture;
}

Picture valve() {
    Picture wheel = blank(1, 1);
    sphere(wheel, {1, 1, 14, 14}, "lmn");
    ellipse(wheel, {3, 3, 10, 10}, clear);
    line(wheel, {4, 4}, {11, 11}, earth[2]);
    line(wheel, {11, 4}, {4, 11}, earth[2]);
    fill(wheel, {7, 7, 2, 2}, earth[3]);
    Picture picture = across(upright(pipe_paint));
    blit(picture, wheel);
    return picture;
}

void gauge(Picture& picture, Point at) {
    ellipse(picture, {at.x, at.y, 10, 10}, dusk[0]);
    ellipse(picture, {at.x + 1, at.y + 1, 8, 8}, stone[3]);
    line(picture, {at.x + 4, at.y + 5}, {at.x + 7, at.y + 2}, fire[0]);
}

Picture tank(int columns, int rows) {
    Picture picture = blank(columns, rows);
    const int width = picture.width() - 8;
    const int height = picture.height();
    sphere(picture, {4, 4, width, 24}, "Iabc");
    column(picture, {picture.width() / 2 - 4, 1, 8, 4}, "cbbaI");
    column(picture, {4, 16, width, height - 16}, tank_paint);
    column(picture, {4, 24, width, 7}, "lmmnnmmmmmmlllllkk");
    for (int y = 16; y < height; y += 22) {
        column(picture, {4, y, width, 1}, "IaaaII");
        for (int x = 7; x < width; x += 5) {
            picture.set(x, y + 2, shifted(picture.at(x, y + 2), 1));
        }
    }
    column(picture, {2, height - 5, width + 4, 5}, "abaaaII");
    gauge(picture, {picture.width() / 2 - 8, height - 26});
    return picture;
}

Picture sphere_tank() {
    Picture picture = blank(5, 6);
    lattice(picture, {12, 56, 56, 40}, 56, stone[0]);
    sphere(picture, {4, 8, 72, 72}, "Iabc");
    cable(picture, {4, 43}, {75, 43}, 7, stone[0]);
    cable(picture, {12, 22}, {67, 22}, 5, stone[0]);
    for (const int x : {8, 38, 68}) {
        column(picture, {x, 50, 4, 46}, "cbaI");
    }
    column(picture, {35, 3, 10, 6}, "cbbaI");
    return picture;
}

Picture chimney() {
    Picture picture = blank(2, 9);
    for (int y = 0; y < picture.height(); ++y) {
        const int half = 8 + y / 24;
        const bool band = y < 56 && y / 14 % 2 == 1;
        column(picture, {16 - half, y, 2 * half, 1}, y % 7 == 6 ? "llkk" : band ? "bccbbbaa" : "lmmlllkk");
    }
    column(picture, {6, 0, 20, 4}, "bcbbaaI");
    column(picture, {4, 58, 24, 2}, "baaI");
    return picture;
}

Picture girder() {
    Picture picture = blank(1, 1);
    line(picture, {3, 0}, {12, 8}, earth[1], 2);
    line(picture, {12, 8}, {3, 16}, earth[1], 2);
    column(picture, {1, 0, 3, 16}, "mlk");
    column(picture, {12, 0, 3, 16}, "mlk");
    return picture;
}

Picture railing() {
    Picture picture = blank(1, 1);
    fill(picture, {0, 10, 16, 1}, earth[2]);
    column(picture, {7, 4, 2, 12}, "ml");
    beam(picture, {0, 3, 16, 2}, "ml");
    return picture;
}

Picture boiler(double phase) {
    Picture picture = blank(4, 4);
    column(picture, {19, 0, 10, 12}, pipe_paint);
    sphere(picture, {6, 8, 52, 34}, "Iabc");
    column(picture, {6, 25, 52, 34}, tank_paint);
    slab(picture, {3, 57, 58, 7}, "Iab");
    slab(picture, {17, 35, 30, 19}, "Iac");
    each_pixel({20, 38, 24, 13}, [&](int x, int y) {
        picture.set(
            x, y,
            x % 4 == 3
                ? ink
                : banded("Istu", (y - 38) / 5.0 + swell(x, 64, 16, 1 + static_cast<int>(phase * 4)) - 0.4, {x, y}));
    });
    column(picture, {6, 29, 52, 1}, "IaaaII");
    column(picture, {50, 0, 6, 57}, pipe_paint);
    gauge(picture, {48, 20});
    return picture;
}

Picture pump_jack() {
    Picture picture = blank(6, 5);
    lattice(picture, {34, 24, 28, 54}, 4, stone[1], 3);
    line(picture, {14, 14}, {80, 30}, earth[2], 5);
    polygon(picture, {{16, 2}, {20, 16}, {12, 34}, {6, 26}, {5, 16}, {9, 7}}, earth[2]);
    line(picture, {6, 22}, {6, 68}, stone[1]);
    sphere(picture, {66, 52, 24, 24}, "Iab");
    line(picture, {79, 30}, {73, 60}, stone[2], 2);
    sphere(picture, {44, 18, 8, 8}, "abc");
    column(picture, {2, 66, 10, 10}, pipe_paint);
    slab(picture, {0, 75, 94, 5}, "Iab");
    return rim_lit(picture, earth[3]);
}

} // namespace

Decorations refinery_decorations() {
    const Picture pipe = upright(pipe_paint);
    Decorations all{{"wall_brick", masonry({16, 8}, "0IJ"), true},
                    {"wall_corrugated", corrugated_wall(), true},
                    {"wall_concrete", masonry({32, 16}, "Iab"), true},
                    {"tank", tank(3, 6)},
                    {"tank_wide", tank(6, 5)},
                    {"chimney", chimney()},
                    {"sphere_tank", sphere_tank()},
                    {"pump_jack", pump_jack()},
                    animated("boiler", 4, boiler),
                    {"window", factory_window()},
                    {"lamp_post", lamp_post()},
                    animated("fan", 4, fan),
                    {"fence", wire_fence("Ibc"), true},
                    {"scaffold", scaffold("baaI"), true},
                    {"pipe_vertical", pipe, true},
                    {"pipe_horizontal", across(pipe), true},
                    {"flange_vertical", flanged(pipe)},
                    {"flange_horizontal", across(flanged(pipe))},
                    {"pipe_down_right", elbow({tile, tile})},
                    {"pipe_down_left", elbow({0, tile})},
                    {"pipe_up_right", elbow({tile, 0})},
                    {"pipe_up_left", elbow({0, 0})},
                    {"valve", valve()},
                    {"girder_vertical", girder(), true},
                    {"girder_horizontal", across(girder()), true},
                    {"railing", railing(), true},
                    {"post", upright("cbaaaI"), true}};
    add_fittings(all);
    return all;
}

} // namespace signalfire::art
