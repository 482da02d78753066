// Backdrop: a theme's sky and its layers of parallax.
#pragma once

#include "core/bus/module.hpp"
#include "core/draw/canvas.hpp"

namespace signalfire::scenery {

struct Backdrop {
    const Sprite* sky;
    const Sprite* overhead;            ///< Clouds, or a cave's roof.
    std::array<const Sprite*, 3> land; ///< Far to near. Each hides all that is behind it from its origin down.
    const Sprite* pillar;              ///< Only a cave has one; else null.
};

/// One for each of `themes`.
std::vector<Backdrop> load_backdrops(const Module& m);

struct Viewpoint {
    Point corner;  ///< Of the view, in the world.
    Fixed climb{}; ///< 0 at the start, up to 1 high above it, and negative below it.
    int depth = 0; ///< Pixels below the start.
    Ticks time{};
};

/// Fills `opening`, which is a part of the screen.
void draw(Canvas& canvas, const Backdrop& backdrop, const Viewpoint& from, const Box& opening);

} // namespace signalfire::scenery
