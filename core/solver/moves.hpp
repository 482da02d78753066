// The buttons that are worth trying next. Of the 128 sets, that is usually fewer than ten.
#pragma once

#include "core/solver/aims.hpp"
#include "core/world/random.hpp"

namespace signalfire::solver {

/// What the choice depends on.
struct Posture {
    Buttons held{};
    Box box{};
    Vec2 velocity{};
    Facing facing = Facing::right;
    bool grounded = false;
    bool may_jump = false; ///< On the ground, just off it, or about to land.
    bool may_drop = false;
    Aims aims{};
};

/// Of the world's player, which must be there.
Posture posture_in(const World& world, Buttons held, const Posture& before);

/// It fires only when something is near the line of fire.
std::vector<Buttons> sensible_moves(const Posture& posture);

Buttons any_move(Random& random);

/// In ticks: what a change of buttons has to gain, so that the play does not jitter.
int fuss(Buttons before, Buttons after);

} // namespace signalfire::solver
