// A small level with something of everything, in which a monkey soon dies.
#pragma once

#include "tests/support/monkey_trace.hpp"
#include "tests/support/room.hpp"

namespace signalfire {

inline Level yard() {
    constexpr auto drawing = R"(
        ................y.............r..............
        .......................s.....................
        ..........b..................................
        ........====..........B......................
        .............................................
        .P..G..h...g....^^..%%%%%..k..L...d.d..l...d.
        ##############.#########%%%###########...####)";
    const Placement lift{.kind = "lift", .path = {{0, 0}, {0, -48}}};
    return level_from_drawing(drawing, {{'G', {"grenade_gun"}}, {'l', lift}});
}

/// Every module, and a player who dies of one hit.
inline GameSetup deadly_rules() {
    return load_setup({.assignments = {"player.life=1", "player.lives=2"}}, shared_atlas());
}

inline std::vector<Quad> all_quads(Game& game) {
    Canvas canvas(shared_atlas());
    game.simulation().draw(canvas, {});
    std::vector<Quad> quads;
    for (std::size_t layer = 0; layer < layer_count; ++layer) {
        std::ranges::copy(canvas.quads(static_cast<Layer>(layer)), std::back_inserter(quads));
    }
    return quads;
}

} // namespace signalfire
