// What the bosses share: cores, fire, warnings and things thrown.
#include "tools/art/actors/bosses.hpp"

#include "tools/art/actors/actors.hpp"
#include "tools/art/noise.hpp"

#include <cmath>
#include <numbers>

namespace signalfire::art {
namespace {

constexpr double turn = 2 * std::numbers::pi;

/// Paints the pixels of the area where `heat(x, y)` is above 0; at 1 they take the last of the colours.
template <class Heat>
Part burning(Rect area, std::string_view colours, Heat heat) {
    Part part{Picture(area.width, area.height), {area.x, area.y}};
    const auto bands = static_cast<double>(colours.size());
    each_pixel(area, [&](int x, int y) {
        if (const double here = heat(x + 0.5, y + 0.5); here > 0) {
            part.picture.set(x - area.x, y - area.y, tone(colours, static_cast<int>(here * bands)));
        }
    });
    return part;
}

/// A gout of fire that flies left. In a row, they overlap into a stream.
Part jet(int frame) {
    constexpr int length = 32;
    return burning({-24, -16, 56, 32}, "tuvwx9", [&](double x, double y) {
        const double along = turn * (x / length + static_cast<double>(frame) / flame_frames);
        const double licks = std::sin(along * 2 - std::abs(y) * 0.45 + (y > 0 ? 2 : 0)) * 0.17;
        const double ends = std::pow(x < 0 ? x / 20 : x / 28, 4) * 1.3;
        return 1.02 - std::abs(y + std::sin(along) * 1.2) / 13 + licks + std::sin(along * 3 + y) * 0.06 - ends;
    });
}

/// A shaft of light that points right from the origin, and fades as it widens.
Part ray() {
    constexpr int length = 120;
    Part part{Picture(length, 16), {0, -8}};
    each_pixel(part.picture.bounds(), [&](int x, int y) {
        if (std::abs(y - 7.5) < 1 + x * 7.0 / length) {
            part.picture.set(x, y, with_alpha(tone('x'), 200 * (length - x) / length));
        }
    });
    return part;
}

Part rubble(const Parts& part, int frame) {
    const auto stone = [&](int index) {
        const int hop = static_cast<int>(chance(index, frame) * 5);
        const int x = index * 10 - 20;
        return moved(shaded(part("rock"), index % 2 - 1), {x, std::abs(x) / 4 - hop});
    };
    const Part heap = joined({stone(1), stone(3), stone(0), stone(4), stone(2)});
    return {cropped(heap.picture, {0, 0, heap.picture.width(), -heap.at.y}), heap.at};
}

} // namespace

Part flame(int frame, int height, double lean, std::string_view colours) {
    const double phase = turn * frame / flame_frames;
    return burning({-16, -height, 38, height}, colours, [&](double x, double y) {
        const double up = -y / height;
        const double across = x - lean * up * up + std::sin(y * 0.3 + phase) * 2.5 * up;
        const double tongues = std::cos(across * 0.75 + std::sin(phase)) * 0.3 * up;
        return 1.05 - up * 1.25 - across * across / 150 + tongues;
    });
}

std::vector<Part> core_frames(int radius) {
    const auto round = [](int size) { return Rect{-size, -size, 2 * size, 2 * size}; };
    return frames_of(4, [&](int frame) {
        const int swell = std::abs(frame - 2);
        const int glass = radius - 3;
        const Part glow = burning(round(glass), "sttQQR9", [&](double x, double y) {
            return (1 - std::hypot(x, y) / glass) * (1.0 + swell * 0.15);
        });
        return joined({ball(round(radius), steel), inked(glow), paired(plate(slab({radius - 4, -2, 5, 4}), brass))});
    });
}

Sheet bosses_sheet() {
    const Parts part{"bosses.grid"};
    Sheet sheet;
    add_siege_walker(sheet, part);
    add_furnace(sheet, part);
    add_borer(sheet, part);
    const auto add = [&](const std::string& name, int count, int frame_ticks, auto frame) {
        sheet.push_back(sprite_of("boss_" + name, frames_of(count, frame), frame_ticks, false));
    };
    for (const char* name : {"shell", "rock"}) {
        // A rim in the colour of danger sets them off from every background.
        add(name, 1, 1, [&](int) { return joined({dyed(inked(part(name)), "0", "R"), part(name)}); });
    }
    for (const char* name : {"ember", "mark", "chevron"}) {
        add(name, 2, 5, [&](int frame) { return part(name, frame); });
    }
    // These are shots, which hurt at their origin: half a tile above the ground.
    const auto wave = [](int frame) { return moved(flame(frame, 22, 14, "sQQR99"), {0, 8}); };
    add("fire", flame_frames, 3, [](int frame) { return moved(flame(frame, 26, 0, "tuvwx9"), {0, 8}); });
    add("wave_left", flame_frames, 2, wave);
    add("wave_right", flame_frames, 2, [&](int frame) { return mirrored(wave(frame)); });
    add("ray", 1, 1, [](int) { return ray(); });
    add("jet", flame_frames, 2, jet);
    add("rubble", 4, 3, [&](int frame) { return rubble(part, frame); });
    return sheet;
}

} // namespace signalfire::art
