// The siege walker. The hull's origin is its hip; limbs point right from their upper joint, and the game turns them.
#include "tools/art/actors/bosses.hpp"

namespace signalfire::art {
namespace {

constexpr Paint drab = "fghij";

Part engine(const Parts& part) {
    return joined({column(slab({30, -54, 6, 24}), gunmetal), column(slab({29, -56, 8, 4}), blackened),
                   column(slab({39, -48, 6, 20}), gunmetal), column(slab({38, -50, 8, 4}), blackened),
                   barrel(slab({34, -14, 22, 12}, 3), "stuvw"), plate(slab({44, -15, 3, 14}), gunmetal),
                   plate(slab({24, -36, 28, 24}, 4), gunmetal), repeated(part("slat"), {38, -32}, {0, 4}, 4)});
}

Part hull(const Parts& part) {
    return joined(
        {engine(part), column(slab({-21, -62, 1, 24}), steel), ball({-22, -65, 3, 3}, lamp),
         barrel(slab({-30, -6, 56, 14}, 5), blackened), column(slab({-27, 0, 8, 12}), gunmetal),
         moved(part("cables"), {6, -43}),
         plate({{-26, -42}, {20, -42}, {34, -32}, {36, -10}, {24, 2}, {-34, 2}, {-48, -8}, {-48, -24}}, drab),
         plate({{-46, -28}, {-22, -28}, {-15, -20}, {-15, -4}, {-21, 3}, {-42, 3}, {-49, -6}, {-49, -24}}, blackened),
         plate({{-27, -44}, {-6, -44}, {-2, -38}, {-12, -29}, {-50, -25}, {-54, -27}}, drab),
         plate({{-34, -37}, {-16, -38}, {-18, -34}, {-40, -32}}, lamp),
         striped({{-12, -6}, {32, -8}, {24, 1}, {-16, 1}}),
         plate({{0, -36}, {20, -36}, {29, -29}, {30, -13}, {-8, -11}, {-8, -27}}, drab),
         moved(part("emblem"), {11, -23}), repeated(part("rivet"), {2, -34}, {5, 0}, 4),
         repeated(part("rivet"), {-5, -15}, {6, 0}, 6), repeated(part("rivet"), {-25, -42}, {5, 0}, 4)});
}

Part visor(const Parts& part) {
    return joined({plate({{-14, -15}, {10, -16}, {17, -9}, {17, 9}, {9, 17}, {-10, 17}, {-20, 6}, {-20, -8}}, steel),
                   plate({{-21, -6}, {9, -8}, {11, -5}, {6, -1}, {-21, 0}}, lamp),
                   repeated(plate(slab({0, 0, 1, 8}), blackened), {-10, 6}, {5, 0}, 4),
                   repeated(part("bolt"), {13, -7}, {0, 13}, 2)});
}

Part cannon(const Parts& part) {
    return joined({repeated(barrel(slab({-26, 0, 26, 3}), steel), {0, -5}, {0, 4}, 3),
                   barrel(slab({-24, -6, 3, 13}), gunmetal), barrel(slab({-14, -6, 3, 13}), gunmetal),
                   barrel(slab({-6, -8, 24, 17}, 3), drab), striped(slab({-5, -7, 4, 15})),
                   ball({5, -5, 11, 11}, gunmetal), moved(part("bolt"), {11, 1})});
}

Part mortar(const Parts& part) {
    const Part tube = joined({column({{-7, -15}, {1, -17}, {6, 2}, {-2, 4}}, gunmetal),
                              plate({{-9, -16}, {2, -19}, {3, -15}, {-8, -12}}, "stuvw")});
    return joined({repeated(tube, {-10, 1}, {11, 0}, 3), plate({{-17, 0}, {17, -3}, {20, 10}, {-15, 10}}, drab),
                   striped(slab({-14, 8, 33, 3})), repeated(part("rivet"), {-12, 3}, {6, 0}, 5)});
}

Part thigh(const Parts& part) {
    return joined({barrel(slab({4, 7, 26, 3}), steel), barrel({{0, -11}, {12, -11}, {34, -6}, {34, 6}, {0, 11}}, drab),
                   ball({-11, -11, 22, 22}, gunmetal), ball({-6, -6, 12, 12}, drab), part("bolt")});
}

Part shin(const Parts& part) {
    return joined({barrel(slab({10, -3, 28, 6}), steel), barrel({{0, -8}, {18, -7}, {24, -5}, {24, 5}, {0, 8}}, drab),
                   striped(slab({14, -6, 5, 12})), ball({-8, -8, 16, 16}, gunmetal), part("bolt")});
}

Part foot(const Parts& part) {
    return joined({plate({{6, -7}, {13, -7}, {19, -1}, {6, -1}}, gunmetal), ball({-6, -16, 12, 12}, gunmetal),
                   plate({{-8, -9}, {7, -9}, {10, -1}, {-14, -1}}, drab),
                   plate({{-17, -7}, {-10, -8}, {-9, -1}, {-24, -1}}, steel), moved(part("bolt"), {0, -5})});
}

} // namespace

void add_siege_walker(Sheet& sheet, const Parts& part) {
    sheet.push_back(sprite_of("walker_hull", {hull(part)}, 1, false));
    sheet.push_back(sprite_of("walker_visor", {visor(part)}, 1, true));
    sheet.push_back(sprite_of("walker_core", core_frames(13), 5, true));
    sheet.push_back(sprite_of("walker_cannon", {cannon(part)}, 1, true));
    sheet.push_back(sprite_of("walker_mortar", {mortar(part)}, 1, true));
    sheet.push_back(sprite_of("walker_thigh", {thigh(part)}, 1, false));
    sheet.push_back(sprite_of("walker_shin", {shin(part)}, 1, false));
    sheet.push_back(sprite_of("walker_foot", {foot(part)}, 1, false));
}

} // namespace signalfire::art
