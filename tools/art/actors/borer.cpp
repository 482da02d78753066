// The borer: a drilling worm. Every piece points right from its centre, and the game turns it.
#include "tools/art/actors/bosses.hpp"

namespace signalfire::art {
namespace {

constexpr Paint ochre = "mnvwx";

/// The part together with its reflection about y = 0.
Part flanked(const Part& part) {
    return joined({part, {upside_down(part.picture), {part.at.x, -part.at.y - part.picture.height()}}});
}

Part drill(int frame) {
    Part cone = barrel({{18, -20}, {34, -14}, {60, 0}, {34, 14}, {18, 20}}, steel);
    each_pixel(cone.picture.bounds(), [&](int x, int y) {
        const int thread = (x + y / 2 + frame * 3) % 9;
        if (cone.picture.at(x, y) != ink && thread < 4) {
            cone.picture.set(x, y, shifted(cone.picture.at(x, y), thread == 3 ? 1 : thread - 4));
        }
    });
    return cone;
}

Part head(const Parts& part, int frame) {
    return joined({flanked(plate({{-12, -20}, {-28, -31}, {-4, -28}, {8, -20}}, steel)), drill(frame),
                   flanked(plate({{10, -25}, {24, -26}, {35, -20}, {22, -19}, {10, -16}}, gunmetal)),
                   barrel({{-22, -16}, {-12, -23}, {16, -23}, {16, 23}, {-12, 23}, {-22, 16}}, ochre),
                   striped(slab({14, -22, 6, 44}, 1)), flanked(repeated(part("rivet"), {-10, -21}, {5, 0}, 5)),
                   ball({-16, -16, 32, 32}, blackened)});
}

Part cowl(const Parts& part) {
    return joined({ball({-17, -17, 34, 34}, gunmetal), ball({-12, -12, 24, 24}, steel),
                   plate({{-10, -2}, {3, -4}, {12, 0}, {3, 4}, {-10, 2}}, lamp),
                   flanked(repeated(part("bolt"), {-8, -12}, {16, 0}, 2))});
}

Part segment(const Parts& part) {
    return joined({flanked(plate({{-6, -15}, {-13, -26}, {7, -16}}, steel)),
                   repeated(barrel(slab({0, -13, 3, 26}), blackened), {-19, 0}, {4, 0}, 3),
                   barrel({{-11, -18}, {6, -18}, {14, -12}, {14, 12}, {6, 18}, {-11, 18}}, ochre),
                   barrel(slab({-12, -19, 4, 38}, 1), gunmetal), repeated(part("rivet"), {-5, -14}, {0, 6}, 5)});
}

Part pod(Paint paint) {
    return joined({flanked(column(slab({-3, -22, 6, 14}), gunmetal)), flanked(column(slab({-4, -24, 8, 3}), paint)),
                   ball({-12, -12, 24, 24}, gunmetal), ball({-8, -8, 16, 16}, paint)});
}

} // namespace

void add_borer(Sheet& sheet, const Parts& part) {
    const Part tail =
        joined({barrel({{-34, 0}, {-6, -10}, {-6, 10}}, steel),
                barrel({{-10, -12}, {12, -16}, {12, 16}, {-10, 12}}, ochre), striped(slab({-11, -12, 4, 24}))});
    sheet.push_back(sprite_of("borer_head", frames_of(3, [&](int frame) { return head(part, frame); }), 2, false));
    sheet.push_back(sprite_of("borer_cowl", {cowl(part)}, 1, true));
    sheet.push_back(sprite_of("borer_core", core_frames(13), 5, true));
    sheet.push_back(sprite_of("borer_segment", {segment(part)}, 1, false));
    sheet.push_back(sprite_of("borer_tail", {tail}, 1, false));
    sheet.push_back(sprite_of("borer_gun", {pod("stuvx")}, 1, true));
    sheet.push_back(sprite_of("borer_thumper", {pod("NNOP9")}, 1, true));
}

} // namespace signalfire::art
