// Monkey: seeded random input, which leans to the right so that it gets somewhere.
#pragma once

#include "core/game/game.hpp"

namespace signalfire {

class Monkey {
public:
    explicit Monkey(std::uint32_t seed) : random_(seed) {}

    /// Call before each tick.
    void feed(Game& game);

private:
    Random random_;
    Timer holding_;
    Buttons held_;
};

} // namespace signalfire
