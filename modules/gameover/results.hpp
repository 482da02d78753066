// The results that lie over the circles.
#pragma once

#include "core/draw/canvas.hpp"
#include "core/events/results.hpp"
#include "modules/gameover/epitaph.hpp"

namespace signalfire::gameover {

struct Results {
    Epitaph epitaph{};
    Tallied tallied{};
    Ticks shown_for{};
};

/// `prompt` says how to restart. It is empty until that is possible.
void draw_results(Canvas& canvas, const Results& results, std::string_view prompt);

} // namespace signalfire::gameover
