#include "tools/art/grid.hpp"
#include "tools/art/interface/interface.hpp"

namespace signalfire::art {
namespace {

Picture text_glyph(const Picture& glyph) {
    return cropped(glyph, {0, -1, 8, 10});
}

/// Retraces the glyph's strokes at twice the size with a broad pen, so that diagonals stay smooth.
Picture display_glyph(const Picture& glyph) {
    Picture result(16, 18);
    const auto pen = [&](int x, int y) { fill(result, {x, y, 3, 2}, white); };
    each_pixel(glyph.bounds(), [&](int x, int y) {
        if (!glyph.painted(x, y)) {
            return;
        }
        pen(2 * x, 2 * y);
        for (const int side : {-1, 1}) {
            if (glyph.painted(x + side, y + 1) && !glyph.painted(x + side, y) && !glyph.painted(x, y + 1)) {
                pen(2 * x + side, 2 * y + 1);
            }
        }
    });
    return result;
}

} // namespace

Sheet font_sheet() {
    const Grids grids("interface/font.grid");
    const Picture space;
    Sprite text{"font", {text_glyph(space)}};
    Sprite display{"font_big", {display_glyph(space)}};
    for (const Picture& glyph : grids.frames("glyphs")) {
        text.frames.push_back(text_glyph(glyph));
        display.frames.push_back(display_glyph(glyph));
    }
    return {text, display};
}

} // namespace signalfire::art
