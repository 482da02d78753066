#include "modules/scenery/motes.hpp"

#include "core/draw/tiling.hpp"
#include "core/level/theme.hpp"

namespace signalfire::scenery {
namespace {

struct Swarm {
    Color color;
    Point wind; ///< In pixels a second.
    int count;
};

/// Small, dim and slow, and in no shot's colour, so that none is taken for a threat.
constexpr std::array<Swarm, themes.size()> swarms{
    {{Color::rgb(0xd6f27a), {-3, -1}, 26}, {Color::rgb(0xffb83d), {14, -16}, 44}, {Color::rgb(0x4fbfa0), {2, 5}, 44}}};

constexpr int brightest = 190;
constexpr int sway = 9;

} // namespace

void draw_motes(Canvas& canvas, std::size_t theme, const Viewpoint& from) {
    const Swarm& swarm = swarms[theme];
    Random random(theme);
    for (int mote = 0; mote < swarm.count; ++mote) {
        const Point home{random.between(0, screen.width), random.between(0, screen.height)};
        const int nearness = random.between(45, 90); // In percent of the level's own speed.
        const Vec2 cycle = direction({wrapped(from.time.count + random.between(0, 359), 360)});
        const auto moved = [&](int wind, int camera) {
            return static_cast<int>((std::int64_t{wind} * from.time.count - std::int64_t{camera} * ticks_per_second) *
                                    nearness / (std::int64_t{100} * ticks_per_second));
        };
        const Point at = home + Point{moved(swarm.wind.x, from.corner.x) + (cycle.x * sway).round(),
                                      moved(swarm.wind.y, from.corner.y)};
        const int size = nearness > 78 ? 2 : 1;
        canvas.fill(Layer::sky, {wrapped(at.x, screen.width), wrapped(at.y, screen.height), size, size},
                    swarm.color.with_alpha(((cycle.y + 1) * brightest).round() / 2));
    }
}

} // namespace signalfire::scenery
