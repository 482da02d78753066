// Drawing the wide pictures of a landscape, cut to a part of the screen.
#pragma once

#include "core/draw/canvas.hpp"
#include "core/draw/tiling.hpp"

namespace signalfire {

struct BandStyle {
    Layer layer = Layer::sky;
    Color tint{};
    bool fills_below = false; ///< The picture's last row is stretched to the bottom of the clip.
};

inline Box rows_of(const Box& box, int top, int bottom) {
    return common_part(box, {box.x, top, box.width, bottom - top});
}

/// The last of start + n * period that is not past `limit`.
inline int last_repeat(int start, int period, int limit) {
    return limit - wrapped(limit - start, period);
}

/// Draws what falls inside `clip` of a frame that has its origin at `at`.
inline void draw_clipped(Canvas& canvas, const Cutout& frame, Point at, const Box& clip, const BandStyle& style = {}) {
    const auto& [source, offset] = frame;
    const Box placed = source.moved(at + offset - source.corner());
    const Point to_source = source.corner() - placed.corner();
    const auto show = [&](const Box& from, const Box& target) {
        if (target.width > 0 && target.height > 0) {
            canvas.image(style.layer, canvas.atlas().image(), Quad::showing(from, target, style.tint));
        }
    };
    const Box seen = common_part(placed, clip);
    show(seen.moved(to_source), seen);
    if (style.fills_below) {
        show({seen.x + to_source.x, source.bottom() - 1, seen.width, 1},
             rows_of({seen.x, clip.y, seen.width, clip.height}, placed.bottom(), clip.bottom()));
    }
}

/// The same for all of a sprite's frames, side by side and repeated.
inline void draw_band(Canvas& canvas, const Sprite& sprite, Point at, const Box& clip, const BandStyle& style = {}) {
    for (int x = last_repeat(at.x, sprite.size.width, clip.x); x < clip.right(); x += sprite.size.width) {
        const int slice = wrapped((x - at.x) / sprite.size.width, sprite.frame_count());
        draw_clipped(canvas, sprite.frames[static_cast<std::size_t>(slice)], {x, at.y}, clip, style);
    }
}

} // namespace signalfire
