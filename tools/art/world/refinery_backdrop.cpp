#include "tools/art/world/backdrops.hpp"
#include "tools/art/world/nature.hpp"

#include <cmath>

namespace signalfire::art {
namespace {

Picture sky() {
    constexpr Point centre{452, 104};
    Picture picture(screen_width, sky_height);
    each_pixel(picture.bounds(), [&](int x, int y) {
        const double halo = 1.7 * std::exp(-std::hypot(x - centre.x, y - centre.y) / 90);
        const double streak = swell(x + y / 3 * 53, screen_width, 5, 3) * 0.22;
        picture.set(x, y, banded("IJKLM", std::min(y / 42.0, 2.9) + halo + streak - 0.15, {x, y}, 0.25));
    });
    const Picture disc = moon(92, "MMqr");
    each_pixel(disc.bounds(), [&](int x, int y) {
        const bool behind_smog = y > 50 && y % 9 < (y - 44) / 12;
        if (disc.painted(x, y) && !behind_smog) {
            picture.set(centre.x - 46 + x, centre.y - 46 + y, disc.at(x, y));
        }
    });
    return picture;
}

Picture smog() {
    Picture picture(screen_width, 44);
    blit(picture, cloud(260, 20, "KJJ", 7), {0, 0});
    blit(picture, cloud(170, 10, "LKK", 8), {170, 30});
    blit(picture, cloud(250, 16, "LKK", 9), {370, 16});
    return picture;
}

/// Puffs that grow as the wind takes them.
void smoke(Picture& picture, Point vent, int puffs) {
    for (int puff = puffs - 1; puff >= 0; --puff) {
        const int size = 6 + puff + pick(0, 6, puff, vent.x);
        const int rise = static_cast<int>(std::sqrt(puff) * 8) + pick(0, 5, puff, vent.y);
        ellipse(picture, {vent.x - 3 + puff * puff / 4, vent.y - 4 - rise, size + puff, size - puff / 2}, dusk[2]);
    }
}

void cooling_tower(Picture& picture, Rect area) {
    for (int y = 0; y < area.height; ++y) {
        const double from_waist = static_cast<double>(y) / area.height - 0.25;
        const auto inset = static_cast<int>(area.width * (0.22 - 0.39 * from_waist * from_waist));
        fill(picture, {area.x + inset, area.y + y, area.width - 2 * inset, 1}, dusk[2]);
    }
}

Picture skyline() {
    Picture picture(screen_width, 150);
    for (const Point stack : {Point{40, 40}, {204, 42}, {256, 56}, {548, 44}}) {
        smoke(picture, stack, 14);
        polygon(picture, {{stack.x - 2, stack.y}, {stack.x + 3, stack.y}, {stack.x + 6, 120}, {stack.x - 5, 120}},
                dusk[2]);
        fill(picture, {stack.x - 3, stack.y + 4, 7, 2}, dusk[2]);
    }
    for (const int x : {96, 142, 470}) {
        cooling_tower(picture, {x, 56 + x % 7, 52, 56});
    }
    lattice(picture, {330, 44, 14, 70}, 4, dusk[2]);
    line(picture, {312, 48}, {384, 40}, dusk[2], 2);
    line(picture, {378, 42}, {378, 66}, dusk[2]);
    for (int x = 0; x < screen_width; x += 16) {
        const int top = pick(82, 102, x, 4);
        fill(picture, {x, top, 16, 150}, dusk[2]);
        fill(picture, {x + pick(2, 12, x, 5), top - pick(0, 12, x, 6), 2, 14}, dusk[2]);
        fill(picture, {x + pick(2, 10, x, 7), top + 4, pick(0, 3, x, 8), 1}, dusk[4]);
    }
    sink_in_mist(picture, 96, 126, dusk[3]);
    return picture;
}

void still(Picture& picture, Rect area, std::string_view letters) {
    const Colour dark = tone(letters.back());
    ellipse(picture, {area.x, area.y, area.width, area.width}, dark);
    column(picture, {area.x, area.y + area.width / 2, area.width, area.height}, letters);
    line(picture, {area.x + area.width / 2, area.y - 7}, {area.x + area.width / 2, area.y}, dark);
    fill(picture, {area.x + area.width + 2, area.y + 14, 2, area.height}, dark);
    for (int y = area.y + 14; y < area.y + area.height; y += 21) {
        fill(picture, {area.x - 4, y, area.width + 9, 2}, dark);
        fill(picture, {area.x - 4, y - 4, area.width + 9, 1}, dark);
        fill(picture, {area.x - 4, y - 4, 1, 4}, dark);
        picture.set(area.x + pick(0, area.width - 1, y, area.x), y - 2, earth[4]);
    }
}

Picture works() {
    Picture picture(screen_width, 190);
    for (const Rect area :
         {Rect{30, 26, 16, 110}, {58, 48, 12, 90}, {286, 16, 20, 120}, {320, 44, 14, 90}, {560, 50, 16, 90}}) {
        still(picture, area, "JKJJJJ");
    }
    for (const int x : {104, 150, 440}) {
        sphere(picture, {x, 70, 40, 40}, "JJJK");
        lattice(picture, {x + 3, 96, 34, 30}, 34, dusk[1], 2);
    }
    lattice(picture, {226, 20, 18, 110}, 4, dusk[1]);
    fill(picture, {234, 14, 2, 110}, dusk[1]);
    polygon(picture, {{233, 14}, {232, 8}, {239, 0}, {238, 8}, {237, 14}}, fire[2]);
    polygon(picture, {{234, 14}, {234, 9}, {237, 6}, {236, 14}}, fire[3]);
    for (const int x : {356, 494}) {
        column(picture, {x, 86, 56, 40}, "JKKJJJJJJJ");
        polygon(picture, {{x - 1, 87}, {x + 28, 79}, {x + 57, 87}}, dusk[1]);
    }
    fill(picture, {0, 106, screen_width, 2}, dusk[1]);
    raise_ground(picture, [](int x) { return x % 32 < 2 ? 104 : 112; }, dusk[1]);
    sink_in_mist(picture, 116, 150, dusk[2]);
    return picture;
}

Picture pipework() {
    Picture picture(screen_width, 200);
    for (int x = 20; x < screen_width; x += 160) {
        lattice(picture, {x, 58, 18, 100}, 18, dusk[0], 2);
        cable(picture, {x - 160, 58}, {x, 58}, 14, dusk[0]);
    }
    cable(picture, {500, 58}, {660, 58}, 14, dusk[0]);
    still(picture, {96, 10, 30, 130}, "IJJIIIII");
    still(picture, {430, 36, 24, 110}, "IJJIIIII");
    sphere(picture, {232, 50, 76, 76}, "IIIJ");
    lattice(picture, {234, 90, 72, 30}, 72, dusk[0], 3);
    beam(picture, {0, 88, screen_width, 7}, "KJIIIII");
    beam(picture, {0, 99, screen_width, 4}, "JIII");
    raise_ground(picture, [](int x) { return pick(108, 122, x / 40, 3); }, dusk[0]);
    for (int x = 0; x < screen_width; x += 40) {
        column(picture, {x + 8, 86, 3, 11}, "JII");
        for (int pane = 0; pane < 4; ++pane) {
            fill(picture, {x + 6 + pane * 7, 130, 5, 8}, dusk[chance(x, pane) > 0.8 ? 2 : 1]);
        }
    }
    beam(picture, {0, 152, screen_width, 10}, "JJIII00");
    return picture;
}

} // namespace

Backdrop refinery_backdrop() {
    return {sky(), smog(), skyline(), works(), pipework(), {}};
}

} // namespace signalfire::art
