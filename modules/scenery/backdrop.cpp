#include "modules/scenery/backdrop.hpp"

#include "core/draw/tiling.hpp"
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

Box rows_of(const Box& box, int top, int bottom) {
    return common_part(box, {box.x, top, box.width, bottom - top});
}

/// The last of start + n * period that is not past `limit`.
int last_repeat(int start, int period, int limit) {
    return limit - wrapped(limit - start, period);
}

enum class Below { nothing, last_row };

/// Draws what falls inside `clip` of a frame that has its origin at `at`.
void draw_clipped(Canvas& canvas, const Cutout& frame, Point at, const Box& clip, Below below) {
    const auto& [source, offset] = frame;
    const Box placed = source.moved(at + offset - source.corner());
    const Point to_source = source.corner() - placed.corner();
    const auto show = [&](const Box& from, const Box& target) {
        if (target.width > 0 && target.height > 0) {
            canvas.image(Layer::sky, canvas.atlas().image(), Quad::showing(from, target));
        }
    };
    const Box seen = common_part(placed, clip);
    show(seen.moved(to_source), seen);
    if (below == Below::last_row) {
        show({seen.x + to_source.x, source.bottom() - 1, seen.width, 1},
             rows_of({seen.x, clip.y, seen.width, clip.height}, placed.bottom(), clip.bottom()));
    }
}

/// The same for all of a sprite's frames, side by side and repeated.
void draw_band(Canvas& canvas, const Sprite& sprite, Point at, const Box& clip, Below below) {
    for (int x = last_repeat(at.x, sprite.size.width, clip.x); x < clip.right(); x += sprite.size.width) {
        const int slice = wrapped((x - at.x) / sprite.size.width, sprite.frame_count());
        draw_clipped(canvas, sprite.frames[static_cast<std::size_t>(slice)], {x, at.y}, clip, below);
    }
}

void draw_pillars(Canvas& canvas, const Sprite& pillar, Point corner, const Box& clip) {
    const int left = last_repeat(-corner.x * pillar_percent / 100, pillar_spacing, clip.right() - 1);
    const int top = last_repeat(-corner.y * pillar_percent / 100, pillar.size.height, clip.y);
    for (int y = top; y < clip.bottom(); y += pillar.size.height) {
        draw_clipped(canvas, pillar.frames.front(), {left, y}, clip, Below::nothing);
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

    draw_band(canvas, *backdrop.sky, {}, rows_of(opening, 0, horizon(0)), Below::last_row);
    if (!is_cave) {
        const Point clouds{scrolled(cloud_percent) - from.time.count / cloud_ticks_per_pixel, cloud_row};
        draw_band(canvas, *backdrop.overhead, clouds, opening, Below::nothing);
    }
    for (std::size_t layer = 0; layer < distances.size(); ++layer) {
        draw_band(canvas, *backdrop.land[layer], {scrolled(distances[layer].percent), horizon(layer)},
                  rows_of(opening, 0, horizon(layer + 1)), Below::last_row);
    }
    if (is_cave) {
        draw_band(canvas, *backdrop.overhead, {scrolled(roof_percent), 0}, opening, Below::nothing);
        draw_pillars(canvas, *backdrop.pillar, from.corner, opening);
    }
}

} // namespace signalfire::scenery
