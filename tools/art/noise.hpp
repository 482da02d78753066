// Randomness that comes out the same each time, and patterns of it that repeat without a seam.
#pragma once

#include "tools/art/picture.hpp"

namespace signalfire::art {

/// The remainder that is never negative.
int wrap(int value, int period);
/// A repeatable random number in [0, 1), the same with every compiler.
double chance(int x, int y, int seed = 0);
/// A whole number from `low` to `high`, repeatable.
int pick(int low, int high, int index, int seed);
/// Smooth noise in [0, 1) with `knots` bumps in each `period` pixels, after which it repeats.
double swell(int x, int period, int knots, int seed);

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
