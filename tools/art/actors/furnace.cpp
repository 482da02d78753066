// The furnace: a boiler with a face. The hull's origin is the middle of its base.
#include "tools/art/actors/bosses.hpp"

namespace signalfire::art {
namespace {

constexpr Paint iron = "23456";
constexpr Paint copper = "JKLMr";

Part plumbing(const Parts& part) {
    return joined({column(slab({20, -122, 10, 26}), copper), column(slab({18, -125, 14, 5}, 1), brass),
                   column(slab({33, -110, 6, 26}), gunmetal), column(slab({32, -112, 8, 3}), brass),
                   moved(part("cables"), {-14, -105}), paired(barrel(slab({-52, -72, 14, 6}), gunmetal)),
                   column(slab({-57, -80, 13, 48}, 4), copper), column(slab({44, -80, 13, 48}, 4), copper),
                   repeated(column(slab({-58, 0, 15, 3}), brass), {0, -72}, {0, 28}, 2),
                   repeated(column(slab({43, 0, 15, 3}), brass), {0, -72}, {0, 28}, 2),
                   paired(column(slab({-52, -32, 4, 14}), gunmetal))});
}

Part base(const Parts& part) {
    return joined({column({{-10, -14}, {10, -14}, {15, -3}, {-15, -3}}, gunmetal),
                   paired(plate({{-42, -18}, {-26, -18}, {-28, -8}, {-24, -1}, {-50, -1}, {-48, -8}}, gunmetal)),
                   column(slab({-52, -22, 104, 9}, 2), iron), striped(slab({-36, -20, 72, 5})),
                   paired(moved(part("bolt"), {-38, -6}))});
}

Part face(int frame) {
    const Paint glare = frame < 3 ? "uvwx9" : "vwx99";
    return joined(
        {plate({{-22, -72}, {22, -72}, {28, -64}, {28, -38}, {20, -30}, {-20, -30}, {-28, -38}, {-28, -64}}, "sIIJs"),
         repeated(flame(frame, 36, 0, "stuvw"), {-15, -31}, {30, 0}, 2),
         moved(flame(frame + 3, 40, 0, "stuvwx"), {0, -31}),
         paired(repeated(plate({{0, 0}, {6, 0}, {3, 7}}, "cdee8"), {-23, -72}, {8, 0}, 3)),
         paired(repeated(plate({{3, -6}, {6, 0}, {0, 0}}, "cdee8"), {-19, -30}, {8, 0}, 2)),
         paired(plate({{-29, -90}, {-7, -83}, {-9, -78}, {-24, -79}, {-29, -83}}, glare)),
         paired(plate({{-35, -97}, {-2, -87}, {-3, -82}, {-34, -91}}, gunmetal))});
}

Part hull(const Parts& part, int frame) {
    const Corners belly{{-14, -104}, {14, -104}, {28, -100}, {38, -91},  {43, -78},  {46, -60},  {45, -40},
                        {38, -20},   {-38, -20}, {-45, -40}, {-46, -60}, {-43, -78}, {-38, -91}, {-28, -100}};
    return joined({plumbing(part), column(belly, copper), column(slab({-42, -28, 84, 5}), brass),
                   repeated(part("rivet"), {-39, -27}, {7, 0}, 12),
                   paired(repeated(part("rivet"), {-39, -76}, {0, 7}, 7)), column(slab({-33, -76, 66, 50}, 9), iron),
                   base(part), face(frame), ball({-6, -103, 13, 13}, brass), ball({-4, -101, 9, 9}, "78899"),
                   plate({{0, -96}, {2 + frame % 2 * 2, -101 + frame % 2}, {2, -96}}, lamp)});
}

Part grate(const Parts& part) {
    return joined({repeated(column({{0, -20}, {5, -20}, {5, 20}, {0, 20}}, steel), {-23, 0}, {10, 0}, 5),
                   barrel(slab({-30, -16, 60, 5}, 1), gunmetal), barrel(slab({-30, 11, 60, 5}, 1), gunmetal),
                   repeated(part("bolt"), {-20, -13}, {10, 0}, 5), repeated(part("bolt"), {-20, 14}, {10, 0}, 5)});
}

Part nozzle(const Parts& part) {
    return joined({barrel(slab({-12, -4, 20, 8}), steel), barrel({{-22, -9}, {-10, -5}, {-10, 5}, {-22, 9}}, brass),
                   barrel(slab({-24, -9, 3, 18}), blackened), barrel(slab({-5, -10, 24, 20}, 4), "stuvw"),
                   striped(slab({-1, -10, 5, 20})), ball({7, -5, 10, 10}, gunmetal), moved(part("bolt"), {12, 0})});
}

Part chimney(const Parts& part) {
    return joined({column({{-8, -10}, {8, -10}, {10, 14}, {-10, 14}}, gunmetal), striped(slab({-9, 2, 18, 4})),
                   plate({{-9, -17}, {-4, -21}, {0, -17}, {5, -22}, {9, -17}, {9, -12}, {-9, -12}}, "uvwx9"),
                   column({{-14, -17}, {14, -17}, {9, -7}, {-9, -7}}, brass), column(slab({-12, 11, 24, 5}, 1), brass),
                   repeated(part("rivet"), {-9, 12}, {5, 0}, 4)});
}

} // namespace

void add_furnace(Sheet& sheet, const Parts& part) {
    sheet.push_back(
        sprite_of("furnace_hull", frames_of(flame_frames, [&](int frame) { return hull(part, frame); }), 4, false));
    sheet.push_back(sprite_of("furnace_grate", {grate(part)}, 1, true));
    sheet.push_back(sprite_of("furnace_core", core_frames(14), 5, true));
    sheet.push_back(sprite_of("furnace_nozzle", {nozzle(part)}, 1, true));
    sheet.push_back(sprite_of("furnace_chimney", {chimney(part)}, 1, true));
}

} // namespace signalfire::art
