// Drums, doors, the lift and pickups.
#include "tools/art/actors/actors.hpp"
#include "tools/art/actors/figure.hpp"

namespace signalfire::art {
namespace {

constexpr int door_frames = 6;
constexpr Rect doorway{-8, -48, 16, 48};

/// The grids are drawn in blue; a lock's colour replaces "ABCD".
struct Lock {
    const char* name;
    const char* colours;
};
constexpr std::array<Lock, 3> locks{{{"red", "stuv"}, {"green", "FGST"}, {"blue", "ABCD"}}};

/// A slanted band of light crosses the part in the first frames, and the rest are plain.
std::vector<Part> shining(const Part& part, int count) {
    return frames_of(count, [&](int frame) {
        Part lit = part;
        each_pixel(part.picture.bounds(), [&](int x, int y) {
            const int behind = (frame - 1) * 6 + 4 - x - y;
            if (frame > 0 && behind >= 0 && behind < 4 && part.picture.at(x, y) != ink) {
                lit.picture.set(x, y, shifted(part.picture.at(x, y), 2));
            }
        });
        return lit;
    });
}

std::vector<Part> opening(const Parts& part, const Part& upper, const Part& lower) {
    constexpr std::array<int, door_frames> percent_open{0, 6, 25, 55, 85, 100};
    return frames_of(door_frames, [&](int frame) {
        const Part whole = joined({moved(lower, {0, percent_open[frame] * 16 / 100}),
                                   moved(upper, {0, -percent_open[frame] * 24 / 100}), part("door_frame_top"),
                                   part("door_frame_base")});
        const Rect window{doorway.x - whole.at.x, doorway.y - whole.at.y, doorway.width, doorway.height};
        return Part{cropped(whole.picture, window), {doorway.x, doorway.y}};
    });
}

void add_doors(Sheet& sheet, const Parts& part) {
    sheet.push_back(sprite_of("door", opening(part, part("door_upper"), part("door_lower")), 3, false));
    sheet.push_back(sprite_of("weak_door", frames_of(3, [&](int frame) { return part("weak_door", frame); }), 1, true));
    const Part sealed = joined({part("door_upper"), moved(part("hazard_band"), {0, -23}),
                                dyed(part("lock_plate"), "ABCD", "12wx"), moved(part("symbol_drum"), {0, -29})});
    const Part striped = joined({part("door_lower"), part("hazard_band"), moved(part("hazard_band"), {0, 11})});
    sheet.push_back(sprite_of("boss_door", opening(part, sealed, striped), 3, false));
    for (const auto& [name, colours] : locks) {
        const Part symbol = part(std::string("symbol_") + name);
        const Part upper = joined(
            {part("door_upper"), moved(part("lock_band"), {0, -5}), part("lock_plate"), moved(symbol, {0, -29})});
        const Part lower = joined({part("door_lower"), part("lock_band")});
        const auto frames = opening(part, dyed(upper, "ABCD", colours), dyed(lower, "ABCD", colours));
        sheet.push_back(sprite_of(std::string("locked_door_") + name, frames, 3, false));
    }
}

void add_pickups(Sheet& sheet, const Parts& part) {
    const auto add = [&](const std::string& name, const Part& pickup) {
        sheet.push_back(sprite_of(name, shining(inked(pickup), 12), 4, false));
    };
    add("health", part("health"));
    add("spread_gun", joined({dyed(part("capsule"), "ABCD", "tuvw"), part("spread_gun")}));
    add("beam_gun", joined({part("capsule"), part("beam_gun")}));
    add("grenade_gun", joined({dyed(part("capsule"), "ABCD", "ghij"), part("grenade_gun")}));
    for (const auto& [name, colours] : locks) {
        const Part symbol = moved(part(std::string("symbol_") + name), {-1, -1});
        add(std::string("keycard_") + name, joined({dyed(part("keycard"), "ABCD", colours), symbol}));
    }
}

} // namespace

Sheet props_sheet() {
    const Parts part{"props.grid"};
    Sheet sheet;
    const Part holed = inked(joined({part("drum"), part("drum_wounds")}));
    const auto burning = [&](int frame) {
        return joined({holed, moved(part("leak", frame), {3, -22}), moved(part("leak", (frame + 1) % 3), {-4, -15})});
    };
    sheet.push_back(sprite_of("drum", shining(inked(part("drum")), 16), 4, true));
    sheet.push_back(sprite_of("drum_damaged", frames_of(3, burning), 5, true));
    add_doors(sheet, part);
    sheet.push_back(sprite_of("lift", {part("lift"), dyed(part("lift"), "BCD", "CD9")}, 8, false));
    add_pickups(sheet, part);
    return sheet;
}

} // namespace signalfire::art
