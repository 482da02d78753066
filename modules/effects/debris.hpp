// Debris: the scraps that an explosion throws. They bounce off the tiles, and touch nothing else.
#pragma once

#include "core/config/units.hpp"
#include "core/world/random.hpp"
#include "core/world/tiles.hpp"

namespace signalfire::effects {

struct DebrisTuning {
    Count<0, 64> count;
    Speed<0, 900> side_speed;
    Speed<0, 900> least_lift;
    Speed<0, 900> most_lift;
    Acceleration<0, 10'000> gravity;
    Speed<1, 900> fall_speed;
    Factor<0, 1> bounce;
    Factor<0, 1> slide;
    Seconds<0.01, 60> shortest_life;
    Seconds<0.01, 60> longest_life;
    Seconds<0.01, 5> quickest_puff;
    Seconds<0.01, 5> slowest_puff;
    Seconds<0, 60> smokeless_time;
};
BOOST_DESCRIBE_STRUCT(DebrisTuning, (),
                      (count, side_speed, least_lift, most_lift, gravity, fall_speed, bounce, slide, shortest_life,
                       longest_life, quickest_puff, slowest_puff, smokeless_time))

struct Debris {
    Vec2 position;
    Vec2 velocity;
    int shape;
    Timer life;
    Timer next_puff;
    Point moved{};
};

Debris throw_debris(Point from, Random& random, const DebrisTuning& tuning);

/// One tick. No piece is faster than a tile a tick, so none passes through a wall.
void tumble(Debris& piece, const TileGrid& tiles, const DebrisTuning& tuning);

} // namespace signalfire::effects
