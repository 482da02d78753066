#include "tools/art/world/decorations.hpp"

#include "tools/art/grid.hpp"

#include <cmath>

namespace signalfire::art {
namespace {

void light_cone(Picture& picture, Point lamp) {
    each_pixel(picture.bounds(), [&](int x, int y) {
        const double down = y - lamp.y;
        const double across = std::abs(x + 0.5 - lamp.x) / (4 + down * 0.36);
        const double strength = (1 - down / (picture.height() - lamp.y + 4)) * (across < 0.6 ? 1 : 0.55);
        if (down >= 0 && across < 1) {
            picture.set(x, y,
                        with_alpha(fire[4], 12 * static_cast<int>(strength * 4 + (dither(x, y, 0.5) ? 0.7 : 0.4))));
        }
    });
}

void shade_and_bulb(Picture& picture, Point lamp) {
    polygon(picture, {{lamp.x - 7, lamp.y}, {lamp.x - 3, lamp.y - 5}, {lamp.x + 3, lamp.y - 5}, {lamp.x + 7, lamp.y}},
            stone[1]);
    line(picture, {lamp.x - 6, lamp.y - 1}, {lamp.x - 3, lamp.y - 5}, stone[2]);
    column(picture, {lamp.x - 4, lamp.y, 8, 1}, "owxxxxwo");
    column(picture, {lamp.x - 2, lamp.y + 1, 4, 1}, "owwo");
}

Picture signpost(const Picture& mark) {
    Picture picture = blank(2, 2);
    column(picture, {14, 4, 4, 28}, "mllk");
    slab(picture, {6, 6, 20, 15}, "klm");
    blit(picture, mark, {16 - mark.width() / 2, 13 - mark.height() / 2});
    return picture;
}

} // namespace

Picture blank(int columns, int rows) {
    return {columns * tile, rows * tile};
}

Picture standing(const Picture& picture, int columns, int rows) {
    Picture result = blank(columns, rows);
    blit(result, picture, {(result.width() - picture.width()) / 2, result.height() - picture.height()});
    return result;
}

Picture hanging(const Picture& picture, int columns, int rows) {
    return upside_down(standing(upside_down(picture), columns, rows));
}

Picture masonry(Point block, std::string_view letters) {
    Picture picture = blank(4, 4);
    each_pixel(picture.bounds(), [&](int x, int y) {
        const int course = y / block.y;
        const int along = wrap(x + course % 2 * block.x / 2, picture.width());
        const double luck = chance(along / block.x, course, 7);
        const bool joint = along % block.x == block.x - 1 || y % block.y == block.y - 1;
        const bool lit = y % block.y == 0 && along % block.x < block.x * luck && luck > 0.3;
        const bool stained = luck < 0.2 && dither(x, y, 0.5 * (y % block.y) / block.y);
        picture.set(x, y, tone(letters, joint || stained ? 0 : lit ? 2 : 1));
    });
    return picture;
}

Picture boarding(std::string_view letters) {
    Picture picture(4 * tile, 4 * tile, tone(letters[1]));
    for (int x = 0; x < picture.width(); x += 8) {
        const int joint = pick(6, 40, x, 3);
        fill(picture, {x + 7, 0, 1, 64}, tone(letters[0]));
        fill(picture, {x, joint, 8, 1}, tone(letters[0]));
        fill(picture, {x, joint + 1, 1, pick(8, 20, x, 4)}, tone(letters[2]));
        fill(picture, {x + pick(2, 4, x, 5), wrap(joint + 26, 52), 1, 9}, tone(letters[0]));
        picture.set(x + 3, joint + 3, tone(letters[0]));
    }
    return picture;
}

Picture cave_wall(std::string_view letters) {
    Picture picture = blank(6, 6);
    each_pixel(picture.bounds(), [&](int x, int y) {
        const Shard rock = shard_at({{96, 96}, {4, 5}, 9}, x, y);
        const bool shadow = rock.edge < 0.6 - std::min(0.0, rock.facing) * 2.6;
        const bool lit = rock.edge < 2 && rock.facing > 0.6 && rock.luck > 0.4;
        picture.set(x, y, tone(letters, shadow ? 0 : lit ? 2 : 1));
    });
    return picture;
}

Picture crate(int size, std::string_view letters) {
    Picture picture(size, size);
    slab(picture, picture.bounds(), letters);
    each_pixel({3, 3, size - 6, size - 6}, [&](int x, int y) {
        const int off_brace = x + y - size + 1;
        const bool gap = x == 3 || y == 3 || x % 4 == 3 || off_brace == 2;
        picture.set(x, y, tone(letters, off_brace == -1 ? 2 : std::abs(off_brace) < 2 || !gap ? 1 : 0));
    });
    return picture;
}

Picture crate_stack(std::string_view letters) {
    Picture picture = blank(3, 3);
    blit(picture, crate(22, letters), {2, 26});
    blit(picture, crate(19, letters), {25, 29});
    blit(picture, crate(16, letters), {7, 10});
    return picture;
}

Picture upright(std::string_view letters) {
    Picture picture = blank(1, 1);
    const auto width = static_cast<int>(letters.size());
    column(picture, {(tile - width) / 2, 0, width, tile}, letters);
    return picture;
}

Picture scaffold(std::string_view letters) {
    Picture picture = blank(2, 2);
    line(picture, {2, 3}, {29, 31}, tone(letters.back()), 2);
    line(picture, {29, 3}, {2, 31}, tone(letters[1]), 2);
    beam(picture, {0, 0, 32, 3}, letters.substr(1));
    column(picture, {0, 0, 4, 32}, letters);
    column(picture, {28, 0, 4, 32}, letters);
    return picture;
}

Picture wire_fence(std::string_view letters) {
    Picture picture = blank(2, 2);
    each_pixel({0, 10, 32, 22}, [&](int x, int y) {
        if ((x + y) % 8 == 0 || wrap(x - y, 8) == 0) {
            picture.set(x, y, tone(letters[1]));
        }
    });
    for (int x = 0; x < 32; x += 8) {
        Picture coil(10, 8);
        ellipse(coil, coil.bounds(), tone(letters[1]));
        ellipse(coil, {1, 1, 8, 6}, clear);
        blit_around(picture, coil, {x, 2});
    }
    fill(picture, {0, 10, 32, 1}, tone(letters[1]));
    fill(picture, {0, 3, 1, 29}, tone(letters[2]));
    fill(picture, {1, 3, 1, 29}, tone(letters[0]));
    return picture;
}

Picture lamp_post() {
    Picture picture = blank(3, 4);
    light_cone(picture, {26, 9});
    column(picture, {11, 3, 3, 61}, "cba");
    column(picture, {10, 54, 5, 10}, "cbbaa");
    fill(picture, {12, 2, 15, 2}, stone[1]);
    line(picture, {14, 10}, {20, 4}, stone[1]);
    shade_and_bulb(picture, {26, 9});
    return picture;
}

Picture hanging_lamp() {
    Picture picture = blank(3, 4);
    light_cone(picture, {24, 14});
    column(picture, {23, 0, 2, 10}, "ba");
    shade_and_bulb(picture, {24, 14});
    return picture;
}

void halo(Picture& picture, Point centre, int radius, Colour colour) {
    for (int ring = 4; ring > 0; --ring) {
        const int reach = radius * ring / 4;
        ellipse(picture, {centre.x - reach, centre.y - reach, 2 * reach, 2 * reach},
                with_alpha(colour, 54 - 11 * ring));
    }
}

void add_fittings(Decorations& decorations) {
    const Grids grids("world/decorations.grid");
    const Picture& right = grids["arrow"];
    decorations.insert(decorations.end(), {{"sign_right", signpost(right)},
                                           {"sign_left", signpost(mirrored(right))},
                                           {"sign_down", signpost(turned(right))},
                                           {"sign_up", signpost(upside_down(turned(right)))},
                                           {"sign_danger", signpost(grids["skull"])},
                                           {"chain", hanging(grids["chain"], 1, 1), true},
                                           {"hook", hanging(grids["hook"], 1, 1)},
                                           {"hanging_lamp", hanging_lamp()},
                                           {"crate", standing(crate(14, "klm"), 1, 1)},
                                           {"crates", crate_stack("klm")},
                                           {"console", standing(grids["console"], 2, 2)},
                                           {"banner", hanging(grids["banner"], 1, 2)}});
}

} // namespace signalfire::art
