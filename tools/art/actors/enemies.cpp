// The occupier's soldiers and machines.
#include "tools/art/actors/actors.hpp"
#include "tools/art/actors/figure.hpp"

namespace signalfire::art {
namespace {

constexpr Point muzzle{14, -18};

struct Uniform {
    std::string colour;
    const char* trousers; ///< Replaces the colours "klmnop" of legs.grid.
};

Part soldier(const Parts& part, const Uniform& uniform, const Part& limbs, const Part& gun, Point shift) {
    const Part trunk = moved(joined({part(uniform.colour + "_torso"), part(uniform.colour + "_head")}), shift);
    return joined({standing_on(dyed(limbs, "klmnop", uniform.trousers), trunk), moved(inked(gun), shift)});
}

void add_soldier(Sheet& sheet, const Parts& part, const Uniform& uniform) {
    const std::string name = uniform.colour + "_soldier_";
    const Part standing = legs(part("stand_near"), part("stand_far"));
    const Part resting = part(uniform.colour + "_gun_rest");
    const Part level = part(uniform.colour + "_gun_level");
    const auto idle = [&](int frame) { return soldier(part, uniform, standing, resting, {0, frame}); };
    const auto walk = [&](int frame) {
        const Part limbs = legs(part("walk", frame), part("walk", (frame + 3) % 6));
        return soldier(part, uniform, limbs, resting, {0, frame % 3 == 0 ? 1 : 0});
    };
    const auto aim = [&](int frame) {
        return joined({soldier(part, uniform, standing, level, {}), moved(part("glint", frame), muzzle)});
    };
    const auto fire = [&](int frame) {
        return soldier(part, uniform, standing, moved(level, {frame - 1, 0}), {frame - 1, 0});
    };
    sheet.push_back(sprite_of(name + "idle", frames_of(2, idle), 28, true));
    sheet.push_back(sprite_of(name + "walk", frames_of(6, walk), 7, true));
    sheet.push_back(sprite_of(name + "aim", frames_of(3, aim), 4, true));
    sheet.push_back(sprite_of(name + "fire", frames_of(2, fire), 4, true));
}

/// Adds the flier, and its telegraph: it flashes and shudders while light gathers at `glint`.
template <class Frame>
void add_flier(Sheet& sheet, const Parts& part, const std::string& name, Point glint, Frame flier) {
    const auto aim = [&](int frame) {
        const Part shuddering = moved(flier(frame, frame == 2 ? 1 : 0), {frame % 2, 0});
        return joined({shuddering, moved(part("glint", frame), glint)});
    };
    sheet.push_back(sprite_of(name, frames_of(3, [&](int frame) { return flier(frame, 0); }), 3, true));
    sheet.push_back(sprite_of(name + "_aim", frames_of(3, aim), 3, true));
}

void add_drones(Sheet& sheet, const Parts& part) {
    add_flier(sheet, part, "grey_drone", {5, 0}, [&](int frame, int flash) {
        return joined({inked(shaded(part("grey_drone"), flash)), moved(part("rotor", frame), {0, -7})});
    });
    add_flier(sheet, part, "red_drone", {8, 2}, [&](int frame, int flash) {
        const Part jet = part("jet", frame % 2);
        return joined({inked(shaded(part("red_drone"), flash)), moved(jet, {-7, -1}), moved(jet, {7, -1})});
    });
}

void add_bomber(Sheet& sheet, const Parts& part) {
    const auto bomber = [&](int frame, const Part& bay) {
        return joined({inked(joined({bay, part("bomber")})), moved(part("rotor", frame), {-7, -9}),
                       moved(part("rotor", (frame + 1) % 3), {6, -9})});
    };
    const auto cruise = [&](int frame) { return bomber(frame, part("bay_shut")); };
    const auto aim = [&](int frame) {
        const Part loaded = joined({moved(part("bomb"), {0, 4}), part("bay_open")});
        return joined({bomber(frame, loaded), moved(part("glint", frame), {0, 6})});
    };
    sheet.push_back(sprite_of("bomber", frames_of(3, cruise), 3, true));
    sheet.push_back(sprite_of("bomber_aim", frames_of(3, aim), 3, true));
}

void add_bombs(Sheet& sheet, const Parts& part) {
    constexpr std::array<Point, 4> lamp{{{0, 0}, {3, 3}, {0, 6}, {-3, 3}}};
    const auto bomb = [&](int frame) { return inked(joined({part("bomb"), moved(part("bomb_lamp"), lamp[frame])})); };
    const auto lit = [&](int frame) { return dyed(bomb(frame), "acde8QRt", "tQRR9999"); };
    sheet.push_back(sprite_of("bomb", frames_of(4, bomb), 5, true));
    sheet.push_back(sprite_of("bomb_lit", frames_of(4, lit), 5, true));
}

void add_splitters(Sheet& sheet, const Parts& part) {
    const auto splitter = [&](int frame) {
        const Part shell = frame < 2 ? part("splitter") : dyed(part("splitter"), "stQR", "tQR9");
        return inked(joined({part(frame % 2 == 0 ? "spikes_straight" : "spikes_slanted"), shell}));
    };
    Part shard = part("shard");
    const auto spinning = [&](int) {
        shard.picture = turned(shard.picture);
        return inked(shard);
    };
    sheet.push_back(sprite_of("splitter", frames_of(4, splitter), 8, true));
    sheet.push_back(sprite_of("shard", frames_of(4, spinning), 5, true));
}

} // namespace

Sheet enemies_sheet() {
    const Parts part{"enemies.grid", "legs.grid"};
    Sheet sheet;
    add_soldier(sheet, part, {"green", "1abhij"});
    add_soldier(sheet, part, {"blue", "1abde8"});
    const Part alert = inked(part("alert"));
    sheet.push_back(sprite_of("alert", {alert, dyed(alert, "vwx", "wx9")}, 4, false));
    add_drones(sheet, part);
    add_bomber(sheet, part);
    add_bombs(sheet, part);
    add_splitters(sheet, part);
    return sheet;
}

} // namespace signalfire::art
