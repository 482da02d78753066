#include "tools/art/world/backdrops.hpp"
#include "tools/art/world/nature.hpp"

#include <cmath>

namespace signalfire::art {
namespace {

Picture sky() {
    constexpr Point centre{150, 78};
    Picture picture(screen_width, sky_height);
    each_pixel(picture.bounds(), [&](int x, int y) {
        const double halo = 3.9 - std::sqrt(std::max(0.0, std::hypot(x - centre.x, y - centre.y) - 28)) * 0.33;
        picture.set(x, y, banded("12345", std::max(0.1 + y / 112.0, halo - 0.3), {x, y}));
        if (chance(x, y, 1) < 0.003 * (1 - y / 190.0) && halo < 1.5) {
            picture.set(x, y, night[pick(4, 6, x, y)]);
        }
    });
    blit(picture, moon(64, "6778"), {centre.x - 32, centre.y - 32});
    return picture;
}

Picture clouds() {
    Picture picture(screen_width, 44);
    blit(picture, cloud(190, 16, "345", 1), {10, 24});
    blit(picture, cloud(120, 10, "334", 2), {150, 14});
    blit(picture, cloud(210, 20, "234", 3), {360, 0});
    blit(picture, cloud(110, 9, "334", 4), {500, 30});
    return picture;
}

Picture mountain(int height, int seed) {
    const int half = height * 3 / 2;
    const auto jag = [&](int along, int knots, int which) { return swell(along, 512, knots, seed + which) - 0.5; };
    Picture picture(2 * half, height);
    each_pixel(picture.bounds(), [&](int x, int y) {
        const int out = x - half;
        const double slope =
            std::abs(out) * 0.74 + std::min(std::abs(out), 20) * (jag(x, 26, 0) * 0.7 + jag(x, 90, 1) * 0.2);
        if (y < slope) {
            return;
        }
        const double spine = std::min(y, 30) * (jag(y, 40, 2) * 0.8 + jag(y, 130, 3) * 0.25) + y * 0.2;
        const int along_gully = x + (out < spine ? y : -y) * 3 / 4 + static_cast<int>(jag(y, 100, 6) * 6);
        const double gully = jag(along_gully, 70, 4);
        const bool lit = out < spine ? gully > -0.27 || y - slope < 3 : gully > 0.38 && y - slope > 8;
        const bool snow = y < height * 0.3 + gully * 30 + jag(x, 200, 5) * 5;
        picture.set(x, y, snow ? night[lit ? (y < height / 6.0 + gully * 20 ? 6 : 5) : 4] : night[lit ? 4 : 3]);
    });
    return picture;
}

Picture mountains() {
    Picture picture(screen_width, 150);
    raise_ground(picture, [](int) { return 96; }, night[3]);
    for (const Point peak : {Point{150, 52}, {395, 34}, {590, 40}, {285, 12}, {30, 30}, {490, 0}}) {
        const Picture one = mountain(150 - peak.y, peak.x);
        blit_around(picture, one, {peak.x - one.width() / 2, peak.y});
    }
    sink_in_mist(picture, 72, 112, night[4]);
    return picture;
}

Picture listening_post() {
    Picture picture(120, 96);
    lattice(picture, {12, 14, 16, 82}, 2, night[2]);
    line(picture, {20, 2}, {20, 14}, night[2]);
    cable(picture, {20, 24}, {62, 76}, 8, night[2]);
    polygon(picture, {{76, 76}, {82, 56}, {88, 56}, {94, 76}}, night[2]);
    polygon(picture, {{66, 58}, {78, 62}, {90, 57}, {96, 47}, {96, 34}}, night[2]);
    line(picture, {81, 46}, {72, 36}, night[2]);
    line(picture, {68, 56}, {72, 36}, night[2]);
    line(picture, {94, 35}, {72, 36}, night[2]);
    sphere(picture, {38, 62, 22, 22}, "2235");
    fill(picture, {34, 76, 70, 20}, night[2]);
    for (const int x : {42, 48, 66, 72, 78}) {
        fill(picture, {x, 81, 3, 2}, earth[x % 4 == 0 ? 4 : 3]);
    }
    picture.set(20, 1, fire[1]);
    return picture;
}

Picture hills() {
    Picture picture(screen_width, 190);
    const auto crest = [](int x) {
        return 66 + swell(x, screen_width, 5, 14) * 30 + swell(x, screen_width, 17, 3) * 6;
    };
    raise_ground(picture, crest, night[2]);
    for (int x = 0; x < screen_width; x += pick(3, 8, x, 1)) {
        const int height = pick(14, 26, x, 2);
        if (x < 320 || x > 420) {
            blit_around(picture, pine(height / 2 + 1, height, "223", x),
                        {x - height / 4, static_cast<int>(crest(x)) - height + 6});
        }
    }
    blit(picture, listening_post(), {310, std::max(0, static_cast<int>(crest(380)) - 88)});
    sink_in_mist(picture, 102, 140, night[3]);
    return picture;
}

Picture forest() {
    Picture picture(screen_width, 200);
    for (const int row : {0, 1}) {
        for (int x = 0; x < screen_width; x += pick(11, 26, x, 5 + row)) {
            const int height = pick(44, 66, x, row) + static_cast<int>(swell(x, screen_width, 6, 31 + row) * 44);
            const int foot = row == 0 ? 112 : 160;
            blit_around(picture, pine(height / 2, height, row == 0 ? "11E" : "012", x), {x, foot - height});
        }
        raise_ground(picture, [&](int x) { return 96 + row * 50 + swell(x, screen_width, 40, 2) * 8; }, night[1]);
    }
    return picture;
}

} // namespace

Backdrop outpost_backdrop() {
    return {sky(), clouds(), mountains(), hills(), forest(), {}};
}

} // namespace signalfire::art
