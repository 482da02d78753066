#include "tools/art/grid.hpp"
#include "tools/art/world/decorations.hpp"
#include "tools/art/world/flame.hpp"
#include "tools/art/world/nature.hpp"

namespace signalfire::art {
namespace {

Picture window(std::string_view glass) {
    Picture picture = blank(2, 2);
    slab(picture, {3, 5, 26, 20}, "411");
    beam(picture, {5, 7, 22, 16}, glass);
    fill(picture, {5, 7, 22, 1}, night[1]);
    for (const int x : {12, 19}) {
        fill(picture, {x, 7, 1, 16}, night[1]);
    }
    fill(picture, {5, 14, 22, 1}, night[1]);
    beam(picture, {2, 25, 28, 3}, "431");
    return picture;
}

Picture sandbags(int columns, int courses) {
    Picture picture = blank(columns, (courses + 2) / 3);
    for (int course = 0; course < courses; ++course) {
        for (int x = 1 + course * 5; x + 11 < picture.width() - course * 5 + 2; x += 10) {
            const int y = picture.height() - 6 - course * 5;
            ellipse(picture, {x - 1, y, 12, 7}, earth[0]);
            ellipse(picture, {x - 1, y, 11, 6}, stone[1]);
            line(picture, {x + 1, y + 1}, {x + 6, y + 1}, stone[2]);
            line(picture, {x + 2, y + 5}, {x + 7, y + 5}, stone[0]);
        }
    }
    return picture;
}

Picture watchtower() {
    Picture picture = blank(4, 8);
    lattice(picture, {9, 46, 46, 82}, 30, earth[1], 4);
    picture = rim_lit(picture, earth[2]);
    beam(picture, {14, 16, 36, 16}, "kklm");
    for (const int x : {12, 30, 49}) {
        column(picture, {x, 14, 3, 20}, "mlk");
    }
    blit(picture, cropped(boarding("klm"), {0, 0, 44, 15}), {10, 31});
    beam(picture, {8, 29, 48, 3}, "mlk");
    beam(picture, {7, 45, 50, 3}, "llk");
    polygon(picture, {{2, 17}, {32, 2}, {62, 17}}, night[3]);
    polygon(picture, {{2, 17}, {32, 2}, {24, 17}}, night[4]);
    fill(picture, {3, 17, 58, 1}, night[1]);
    column(picture, {21, 19, 4, 3}, "nwwn");
    return picture;
}

Picture radio_mast() {
    Picture picture = blank(3, 9);
    lattice(picture, {10, 26, 28, 118}, 6, stone[1], 2);
    column(picture, {23, 9, 2, 18}, "cb");
    for (const int y : {16, 21}) {
        line(picture, {33 - y, y}, {14 + y, y}, stone[2]);
    }
    sphere(picture, {7, 42, 12, 16}, "abcd");
    sphere(picture, {30, 62, 10, 13}, "abc");
    fill(picture, {23, 7, 2, 2}, fire[1]);
    return rim_lit(picture, stone[2]);
}

Picture tent() {
    Picture picture = blank(5, 3);
    line(picture, {22, 12}, {0, 47}, stone[1]);
    line(picture, {58, 12}, {79, 47}, stone[1]);
    polygon(picture, {{22, 12}, {58, 12}, {72, 36}, {73, 48}, {22, 48}}, olive[0]);
    for (const int x : {34, 46, 57}) {
        line(picture, {x, 13}, {x + 13, 36}, olive[1]);
    }
    line(picture, {36, 36}, {71, 36}, night[1]);
    polygon(picture, {{22, 11}, {37, 36}, {38, 48}, {6, 48}, {7, 36}}, olive[1]);
    polygon(picture, {{22, 20}, {29, 48}, {14, 48}}, earth[0]);
    polygon(picture, {{22, 32}, {26, 48}, {18, 48}}, earth[2]);
    line(picture, {21, 12}, {7, 35}, olive[2]);
    line(picture, {22, 12}, {57, 12}, olive[1]);
    column(picture, {21, 8, 2, 5}, "ml");
    return picture;
}

Picture truck() {
    Picture picture = blank(6, 3);
    ellipse(picture, {4, 4, 12, 12}, olive[1]);
    beam(picture, {10, 4, 48, 6}, "hggggg");
    fill(picture, {4, 10, 54, 16}, olive[1]);
    for (int x = 14; x < 58; x += 11) {
        polygon(picture, {{x, 6}, {x + 1, 6}, {x + 4, 26}, {x, 26}}, olive[0]);
    }
    slab(picture, {3, 25, 56, 9}, "123");
    polygon(picture, {{61, 11}, {75, 11}, {79, 22}, {91, 24}, {92, 36}, {61, 36}}, night[3]);
    polygon(picture, {{64, 14}, {73, 14}, {76, 22}, {64, 22}}, night[1]);
    line(picture, {67, 20}, {71, 15}, night[4]);
    slab(picture, {63, 24, 13, 11}, "234");
    column(picture, {82, 27, 8, 5}, "13131313");
    fill(picture, {91, 26, 2, 3}, earth[3]);
    beam(picture, {5, 34, 90, 4}, "2110");
    for (const int x : {10, 27, 73}) {
        sphere(picture, {x, 33, 15, 15}, "01a");
        sphere(picture, {x + 4, 37, 7, 7}, "abc");
    }
    return rim_lit(picture, night[4]);
}

void branch(Picture& picture, Point from, Point reach, int girth) {
    const Point to{from.x + reach.x, from.y + reach.y};
    line(picture, from, to, stone[0], girth);
    if (girth > 1) {
        const int spread = pick(5, 9, to.x, to.y);
        branch(picture, to, {reach.x / 2 - spread, reach.y * pick(5, 8, to.x, 1) / 10}, girth - 1 - girth / 4);
        branch(picture, to, {reach.x / 2 + spread, reach.y * pick(5, 9, to.y, 2) / 10}, girth - 1);
    }
}

Picture dead_tree() {
    Picture picture = blank(4, 5);
    branch(picture, {29, 80}, {2, -26}, 5);
    polygon(picture, {{21, 80}, {29, 70}, {37, 80}}, stone[0]);
    return rim_lit(picture, stone[1]);
}

Picture bush(int columns) {
    Picture picture = blank(columns, 2);
    for (int leaf = 0; leaf < columns * 22; ++leaf) {
        const int y = 12 + leaf * 16 / (columns * 22);
        const int reach = (picture.width() / 2 - 5) * std::min(y - 8, 14) / 14;
        const int x = picture.width() / 2 - 4 + pick(-reach, reach, leaf, columns);
        sphere(picture, {x, y, 8, 6}, x + y * 2 < picture.width() / 2 + 38 ? "fggh" : "1ffg");
    }
    return picture;
}

Picture map_board() {
    Picture picture = blank(3, 2);
    slab(picture, {5, 4, 38, 24}, "klm");
    fill(picture, {7, 6, 34, 20}, stone[2]);
    polygon(picture, {{7, 14}, {15, 9}, {22, 14}, {30, 8}, {41, 12}, {41, 26}, {26, 21}, {14, 26}, {7, 26}}, olive[1]);
    cable(picture, {12, 19}, {35, 14}, 3, earth[3]);
    for (const Point pin : {Point{11, 18}, {23, 18}, {34, 13}}) {
        fill(picture, {pin.x, pin.y, 2, 2}, fire[1]);
    }
    return picture;
}

Picture lockers() {
    Picture picture = blank(2, 2);
    for (const int x : {1, 11, 21}) {
        slab(picture, {x, 4, 10, 28}, "1EF");
        beam(picture, {x + 3, 8, 4, 5}, "1E1E1");
        fill(picture, {x + 7, 18, 1, 3}, stone[2]);
    }
    return picture;
}

/// Goes in a platform's cell, to hang a banner from it.
Picture banner_cords() {
    Picture picture = blank(1, 1);
    for (const int x : {2, 13}) {
        fill(picture, {x, 4, 1, 12}, stone[2]);
    }
    return picture;
}

/// The signal fire of the title, in its iron basket.
Picture pyre(double phase) {
    Picture picture = blank(3, 4);
    lattice(picture, {10, 30, 28, 34}, 12, stone[1], 3);
    blit(picture, flame(28, 24, phase), {10, 0});
    for (int log = 0; log < 6; ++log) {
        line(picture, {14 + log * 4, 26}, {16 + wrap(log * 7, 17), pick(18, 21, log, 1)}, earth[1 + log % 2], 3);
    }
    for (int x = 0; x <= 32; x += 8) {
        line(picture, {8 + x, 15}, {16 + x / 2, 29}, stone[2], 2);
    }
    beam(picture, {9, 19, 30, 2}, "cb");
    beam(picture, {14, 28, 20, 4}, "cbba");
    return picture;
}

} // namespace

Decorations outpost_decorations() {
    const Grids grids("world/decorations.grid");
    Decorations all{{"wall_bunker", masonry({32, 16}, "123"), true},
                    {"wall_planks", boarding("0kl"), true},
                    {"wall_cave", cave_wall("0kl"), true},
                    {"watchtower", watchtower()},
                    {"radio_mast", radio_mast()},
                    {"pine_large", pine(48, 112, "1EF", 4)},
                    {"pine_small", pine(32, 64, "1EF", 9)},
                    {"dead_tree", dead_tree()},
                    {"tent", tent()},
                    {"truck", truck()},
                    {"lamp_post", lamp_post()},
                    animated("pyre", 6, pyre),
                    {"window", window("3344")},
                    {"window_lit", window("mnno")},
                    {"fence", wire_fence("235"), true},
                    {"scaffold", scaffold("mllk"), true},
                    {"post", upright("mllllk"), true},
                    {"sandbags", sandbags(2, 2)},
                    {"sandbags_large", sandbags(3, 4)},
                    {"bush", bush(2)},
                    {"bush_wide", bush(3)},
                    {"fern", standing(grids["fern"], 1, 1)},
                    {"vines", hanging(grids["vines"], 1, 1), true},
                    {"map_board", map_board()},
                    {"lockers", lockers()},
                    {"army_crates", crate_stack("1fg")}};
    add_fittings(all);
    all.push_back({"banner_cords", banner_cords()});
    return all;
}

} // namespace signalfire::art
