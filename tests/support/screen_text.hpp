// Reading the text of a frame back from its quads.
#pragma once

#include "core/draw/canvas.hpp"

namespace signalfire {

/// All text in either font, in the order in which it was drawn, one line a piece. Shadows are left out.
inline std::string screen_text(const Canvas& canvas) {
    std::map<std::pair<float, float>, std::pair<char, Point>> glyphs;
    for (const char* font : {"font", "font_big"}) {
        for (char letter = ' '; const Cutout& frame : canvas.atlas().sprite(font).frames) {
            if (frame.source.width > 0) {
                glyphs[{frame.source.x, frame.source.y}] = {letter, frame.offset};
            }
            ++letter;
        }
    }
    std::string text;
    Quad::Corner end{};
    for (std::size_t layer = 0; layer < layer_count; ++layer) {
        for (const auto& [corners, tint, additive, image] : canvas.quads(static_cast<Layer>(layer))) {
            const auto glyph = glyphs.find({corners[0].u, corners[0].v});
            if (image == 0 && glyph != glyphs.end() && tint.red + tint.green + tint.blue > 40) {
                const auto [letter, offset] = glyph->second;
                const float scale = (corners[1].x - corners[0].x) / (corners[1].u - corners[0].u);
                const float top = corners[0].y - static_cast<float>(offset.y) * scale;
                const float gap = (corners[0].x - end.x) / scale - static_cast<float>(offset.x);
                text += top != end.y || gap < 0 || gap > 16 ? "\n" : gap > 1 ? " " : "";
                text += letter;
                end = {corners[1].x, top, 0, 0};
            }
        }
    }
    return text;
}

} // namespace signalfire
