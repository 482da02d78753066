#include "modules/scenery/backdrop.hpp"

#include "core/draw/band.hpp"
#include "core/level/theme.hpp"

namespace signalfire::scenery {
namespace {

/// Where a layer of land lies. The sprites are drawn to fit these, so that no gap opens at any climb.
struct Distance {
    int horizon; ///< The screen's row for the sprite's origin, at the start.
    int travel;  ///< How many pixels that sinks in a full climb.
    int percent; ///< Of the camera's speed sideways.
};

constexpr std::array<Distance, 3> distances{{{172, 24, 8}, {202, 48, 20}, {246, 80, 40}}};

constexpr int cloud_row = 44;
constexpr int cloud_percent = 4;
constexpr int cloud_ticks_per_pixel = 14;
constexpr int roof_percent = 30;
constexpr int pillar_percent = 60;
constexpr int pillar_spacing = 460;

/// The moon looks into a cave through a gap in the top rows of its sky. On the way down, those slide out of sight.
constexpr int moon_gap_rows = 100;
constexpr int moon_gap_percent = 25;

void draw_pillars(Canvas& canvas, const Sprite& pillar, Point corner, const Box& clip) {
    const int left = last_repeat(-corner.x * pillar_percent / 100, pillar_spacing, clip.right() - 1);
    const int top = last_repeat(-corner.y * pillar_percent / 100, pillar.size.height, clip.y);
    for (int y = top; y < clip.bottom(); y += pillar.size.height) {
        draw_clipped(canvas, pillar.frames.front(), {left, y}, clip);
    }
}

} // namespace

std::vector<Backdrop> load_backdrops(const Module& m) {
    std::vector<Backdrop> backdrops;
    for (const std::string_view theme : themes) {
        const auto part = [&](const char* name) { return &m.sprite(std::string(theme) + "_" + name); };
        backdrops.push_back({part("sky"),
                             part("overhead"),
                             {part("far"), part("middle"), part("near")},
                             theme == "mine" ? part("pillar") : nullptr});
    }
    return backdrops;
}

void draw(Canvas& canvas, const Backdrop& backdrop, const Viewpoint& from, const Box& opening) {
    const auto scrolled = [&](int percent) { return -from.corner.x * percent / 100; };
    const auto horizon = [&](std::size_t layer) {
        return layer == distances.size() ? screen.height
                                         : distances[layer].horizon + (from.climb * distances[layer].travel).round();
    };
    const bool is_cave = backdrop.pillar != nullptr;
    const int sky_rise = is_cave ? std::clamp(from.depth * moon_gap_percent / 100, 0, moon_gap_rows) : 0;

    draw_band(canvas, *backdrop.sky, {0, -sky_rise}, rows_of(opening, 0, horizon(0)), {.fills_below = true});
    if (!is_cave) {
        const Point clouds{scrolled(cloud_percent) - from.time.count / cloud_ticks_per_pixel, cloud_row};
        draw_band(canvas, *backdrop.overhead, clouds, opening);
    }
    for (std::size_t layer = 0; layer < distances.size(); ++layer) {
        draw_band(canvas, *backdrop.land[layer], {scrolled(distances[layer].percent), horizon(layer)},
                  rows_of(opening, 0, horizon(layer + 1)), {.fills_below = true});
    }
    if (is_cave) {
        draw_band(canvas, *backdrop.overhead, {scrolled(roof_percent), 0}, opening);
        draw_pillars(canvas, *backdrop.pillar, from.corner, opening);
    }
}

} // namespace signalfire::scenery
