// The strokes that scenery is made of. Colours are given as palette letters.
#pragma once

#include "tools/art/noise.hpp"

namespace signalfire::art {

/// A gradient of flat bands that are dithered only where they meet. `softness` is the dithered share of a band.
Colour banded(std::string_view letters, double index, Point at, double softness = 0.4);

/// A block with a lit top and left. `letters`: shadow, face, light.
void slab(Picture& picture, Rect area, std::string_view letters);
/// Stretches `letters` across the area, from left to right: an upright cylinder.
void column(Picture& picture, Rect area, std::string_view letters);
/// Stretches `letters` down the area: a cylinder that lies.
void beam(Picture& picture, Rect area, std::string_view letters);
/// A cross-braced tower that narrows to `top_width`.
void lattice(Picture& picture, Rect area, int top_width, Colour colour, int leg = 1);
/// A cable that sags between two points.
void cable(Picture& picture, Point from, Point to, int sag, Colour colour);
/// `letters`: from shadow to light.
void sphere(Picture& picture, Rect area, std::string_view letters);

/// Lights the pixels that have nothing above or to their left.
Picture rim_lit(const Picture& picture, Colour colour);
/// Like `blit`, but what leaves one side comes back at the other.
void blit_around(Picture& picture, const Picture& source, Point at);

} // namespace signalfire::art
