// The one way in which things move through the world: swept, in whole pixels, an axis at a time.
#pragma once

#include "core/world/ground.hpp"

namespace signalfire {

struct Mover {
    Box box{};
    Vec2 velocity{};  ///< Pixels a tick.
    Vec2 remainder{}; ///< The fraction of a pixel that is still owed.
    Point moved{};    ///< How far the last move went, for drawing between ticks.
};

struct MoveRules {
    Platforms platforms = Platforms::bear;
    int corner_correction = 0; ///< How many pixels a rising thing may slip sideways to pass a corner.
};

/// What a move ran into.
struct Contact {
    bool wall = false;
    bool ceiling = false;
    bool floor = false;
};

/// Moves by one tick's velocity, and with the solid that it rides. It leaves the velocity for stop() or bounce().
Contact move(Mover& mover, const Ground& ground, MoveRules rules = {});

void stop(Mover& mover, Contact contact);

/// Turns the velocity back along each axis that made contact, and keeps the share `kept` of it.
void bounce(Mover& mover, Contact contact, Fixed kept);

inline void fall(Mover& mover, Fixed gravity, Fixed fastest) {
    mover.velocity.y = min(mover.velocity.y + gravity, fastest);
}

} // namespace signalfire
