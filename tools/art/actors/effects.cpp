// Shots, and the flashes, dust and fire that go with them.
#include "tools/art/actors/actors.hpp"
#include "tools/art/grid.hpp"
#include "tools/art/noise.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace signalfire::art {
namespace {

constexpr int blast_size = 48;
constexpr int puff_count = 9;

Sprite centred(const Grids& grids, const std::string& name, int frame_ticks) {
    return {name, grids.frames(name), centre_of(grids[name]), frame_ticks};
}

/// It falls off steeply, so that a heap of them keeps its colours and does not burn out to white.
Picture glow() {
    constexpr int radius = 16;
    Picture picture(2 * radius, 2 * radius);
    each_pixel(picture.bounds(), [&](int x, int y) {
        const double near = std::max(0.0, 1 - std::hypot(x + 0.5 - radius, y + 0.5 - radius) / radius);
        picture.set(x, y, with_alpha(white, static_cast<int>(255 * near * near)));
    });
    return picture;
}

/// One frame of the fireball: a ring of puffs round a middle one.
struct Billow {
    double spread;            ///< From the centre to the ring.
    double radius;            ///< Of a puff.
    double hollow;            ///< The share of each puff that has burnt away, from the inside of the ring.
    std::string_view colours; ///< From a puff's rim to its heart.
};

constexpr std::array<Billow, 8> billows{{{3, 6, 0, "x9999"},
                                         {9, 9, 0, "wx999"},
                                         {12, 9, 0, "uvwx9"},
                                         {13, 9, 0, "tuvwx"},
                                         {14, 8, 0, "astvw"},
                                         {15, 7.5, 0.5, "abctv"},
                                         {16, 6, 0.8, "abccd"},
                                         {17, 4.5, 1.05, "abbcc"}}};

void paint_puff(Picture& picture, const Billow& billow, double angle, double reach, double radius) {
    const double middle_x = blast_size / 2.0 + std::cos(angle) * reach;
    const double middle_y = blast_size / 2.0 + std::sin(angle) * reach - billow.hollow * 2;
    each_pixel(picture.bounds(), [&](int x, int y) {
        // The ripples turn round puffs into ragged ones.
        const double across = (x + 0.5 - middle_x + std::sin(y * 0.8 + billow.spread) * 0.9) / radius;
        const double down = (y + 0.5 - middle_y + std::sin(x * 0.7 + angle * 3) * 0.9) / radius;
        const bool burnt = std::hypot(across + std::cos(angle) * 0.6, down + std::sin(angle) * 0.6) < billow.hollow;
        if (std::hypot(across, down) <= 1 && !burnt) {
            const double outward = std::hypot(x - blast_size / 2.0, y - blast_size / 2.0) / blast_size;
            const double heat = 1.15 - std::hypot(across + 0.22, down + 0.35) / 1.6 - outward * 0.8;
            picture.set(x, y, tone(billow.colours, static_cast<int>(heat * 6.2)));
        }
    });
}

Picture blast(const Billow& billow) {
    Picture picture(blast_size, blast_size);
    if (billow.hollow == 0) {
        paint_puff(picture, billow, 0, 0, billow.spread);
    }
    for (int puff = 0; puff < puff_count; ++puff) {
        const int place = puff * 4 % puff_count; // Out of order, so that the overlaps make no spiral.
        const double angle = (place + chance(puff, 0) * 0.6) * 2 * std::numbers::pi / puff_count;
        paint_puff(picture, billow, angle, billow.spread * (0.75 + chance(puff, 1) * 0.35),
                   billow.radius * (0.7 + chance(puff, 2) * 0.4));
    }
    if (billow.hollow < 0.7) {
        paint_puff(picture, billow, 1, 4, billow.radius * (1 - billow.hollow));
        paint_puff(picture, billow, 4, 3, billow.radius * (0.8 - billow.hollow));
    }
    return picture;
}

} // namespace

Sheet shots_sheet() {
    const Grids grids("actors/effects.grid");
    return {centred(grids, "shot_rifle", 2),   centred(grids, "shot_spread", 2), centred(grids, "shot_beam", 2),
            centred(grids, "shot_grenade", 4), centred(grids, "shot_enemy", 3),  centred(grids, "shot_aimed", 3)};
}

Sheet effects_sheet() {
    const Grids grids("actors/effects.grid");
    std::vector<Picture> fireball(billows.size());
    std::ranges::transform(billows, fireball.begin(), blast);
    return {{"glow", {glow()}, centre_of(glow())},
            {"blast", fireball, centre_of(fireball.front()), 4},
            {"muzzle_flash", grids.frames("muzzle_flash"), {0, grids["muzzle_flash"].height() / 2}, 2},
            centred(grids, "casing", 3),
            centred(grids, "dust", 4),
            centred(grids, "spark", 3),
            centred(grids, "debris", 1)};
}

} // namespace signalfire::art
