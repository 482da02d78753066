// The strokes that scenery is made of. Colours are given as palette letters.
#pragma once

#include "tools/art/picture.hpp"

#include <string_view>

namespace signalfire::art {

inline constexpr int tile = 16;

Colour tone(char letter);
/// The letter at `index`, or the nearest end of `letters`.
Colour tone(std::string_view letters, int index);
/// A gradient of flat bands that are dithered only where they meet. `softness` is the dithered share of a band.
Colour banded(std::string_view letters, double index, Point at, double softness = 0.4);

/// The remainder that is never negative.
int wrap(int value, int period);
/// A whole number from `low` to `high`, repeatable.
int pick(int low, int high, int index, int seed);
/// Smooth noise in [0, 1) with `knots` bumps in each `period` pixels, after which it repeats.
double swell(int x, int period, int knots, int seed);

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
/// A six-sided prism with a point. `letters`: shadow, face, light, glint.
void crystal(Picture& picture, Point root, Point tip, int radius, std::string_view letters);
/// A conifer. `letters`: shadow, boughs, light.
Picture pine(int width, int height, std::string_view letters, int seed);

/// Lights the pixels that have nothing above or to their left.
Picture rim_lit(const Picture& picture, Colour colour);
/// Like `blit`, but what leaves one side comes back at the other.
void blit_around(Picture& picture, const Picture& source, Point at);

/// Where a pixel lies in a repeating mosaic of stones.
struct Shard {
    double edge = 0;   ///< Pixels to the nearest joint.
    double facing = 0; ///< 1 where that joint is towards the light, -1 where it is opposite.
    double luck = 0;   ///< The stone's own random number.
};

struct Mosaic {
    Point size;
    Point stones; ///< How many fit across and down.
    int seed = 0;
};

Shard shard_at(const Mosaic& mosaic, int x, int y);

} // namespace signalfire::art
