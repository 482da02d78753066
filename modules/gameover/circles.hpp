// Circles: they close over the screen after the last life, and shrink away over the new game.
#pragma once

#include "core/config/units.hpp"
#include "core/draw/canvas.hpp"
#include "core/world/random.hpp"

#include <bitset>

namespace signalfire::gameover {

struct CircleColors {
    Paint a, b, c;
};
BOOST_DESCRIBE_STRUCT(CircleColors, (), (a, b, c))

struct CircleTuning {
    Count<1, 16> start_radius;
    Count<16, 400> smallest;
    Count<16, 400> largest;
    Factor<0.01, 1> growth;
    Factor<0, 0.99> shrink;
    CircleColors colors;
};
BOOST_DESCRIBE_STRUCT(CircleTuning, (), (start_radius, smallest, largest, growth, shrink, colors))

class Circles {
public:
    void start_closing(Random random);
    void start_opening() { bare_.clear(); }

    void tick(const CircleTuning& tuning);
    void draw(Canvas& canvas, const Sprite& disc) const;

private:
    struct Circle {
        Point centre;
        float radius;
        int target;
        Color color;
    };

    void add(const CircleTuning& tuning);
    Point bare_pixel();
    void cover(Point centre, int radius);

    std::vector<Circle> circles_;
    /// One bit a pixel, set until some circle will cover it once grown. Empty unless the circles are closing.
    std::vector<std::bitset<screen.width>> bare_;
    std::size_t bare_count_ = 0;
    Random random_;
};

} // namespace signalfire::gameover
