// Turns the cells of decoration that are on the screen into quads.
#pragma once

#include "core/draw/canvas.hpp"
#include "core/level/decoration.hpp"

namespace signalfire::decoration {

/// The most that one frame spends on decoration, whatever the map asks for. What is past it is left out.
struct Budget {
    int cells = 500'000; ///< Looked at, painted or not.
    int quads = 20'000;
    int pixels = 24 * screen.width * screen.height;

    bool spent() const { return cells <= 0 || quads <= 0 || pixels <= 0; }
};

void draw(Canvas& canvas, const Decoration& decoration, Ticks time);

} // namespace signalfire::decoration
