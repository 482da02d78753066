// Scenery: the sky, the moon and the distant land behind every level, in the level's theme.
#include "core/bus/module.hpp"
#include "core/events/frame.hpp"
#include "core/events/tick.hpp"
#include "core/level/back_walls.hpp"
#include "core/level/theme.hpp"
#include "modules/decoration/events.hpp"
#include "modules/scenery/backdrop.hpp"
#include "modules/scenery/motes.hpp"
#include "modules/scenery/openings.hpp"

namespace signalfire::scenery {
namespace {

struct State {
    Cover of_level{};
    Cover drawn{}; ///< Less the parts whose modules are left out.
    int start_y = 0;
    std::size_t theme = 0;
};

Fixed climb(const State& state, const Box& view) {
    // On a low map a full climb would move the land faster than the level itself.
    constexpr int shortest_full_climb = 400;
    const int full =
        std::max({shortest_full_climb, state.start_y, state.of_level.terrain.bounds().height - state.start_y});
    const Fixed share = Fixed::ratio(std::clamp(state.start_y - view.centre().y, -full, full), full);
    // The land rises less than it sinks, because its foot is plain.
    return max(share, share * Fixed::ratio(1, 3));
}

} // namespace

void wire(Module& m) {
    const auto& backdrops = m.keep(load_backdrops(m));
    auto& state = m.on_reset([](const Reset& reset) {
        const Level& level = *reset.level;
        return State{{level.tiles, back_walls_of(level).all}, {}, level.start.y, theme_index(level.theme)};
    });

    m.on<Decorated>([&](const Decorated&) { state.drawn.back_walls = state.of_level.back_walls; });
    m.on<Settled>([&](const Settled& world) {
        // With no module to own the terrain, the ground has no tiles.
        if (state.drawn.terrain.rows() == 0 && world.ground.tiles.rows() > 0) {
            state.drawn.terrain = state.of_level.terrain;
        }
    });
    m.on<Draw>([&](const Draw& frame) {
        const Box view = frame.canvas.view();
        const Viewpoint from{view.corner(), climb(state, view), view.centre().y - state.start_y, frame.time};
        const auto fill = [&](const Box& opening) { draw(frame.canvas, backdrops[state.theme], from, opening); };
        for_each_opening(state.drawn, view, std::cref(fill));
        draw_motes(frame.canvas, state.theme, from);
    });
}

} // namespace signalfire::scenery
