// The lines along which the player can shoot, and which of them have something to shoot at.
#pragma once

#include "core/events/tick.hpp"

#include <bitset>

namespace signalfire::solver {

/// Each part is -1, 0 or 1.
using Aim = Point;

inline constexpr std::array<Aim, 8> all_aims{{{1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {0, -1}, {1, 1}, {-1, 1}, {0, 1}}};

class Aims {
public:
    /// Adds those that pass within `slack` pixels of `mark`, no further than `range` from the muzzle.
    void add_toward(const Box& mark, Point muzzle, int range, int slack);
    bool has(Aim aim) const { return bits_[bit(aim)]; }

private:
    static std::size_t bit(Aim aim) {
        const int place = 3 * aim.y + aim.x + 4;
        return static_cast<std::size_t>(place);
    }

    std::bitset<9> bits_;
};

/// About where the shots of a player with this box start.
constexpr Point muzzle_of(const Box& player) {
    return player.feet() - Point{0, player.height * 2 / 3};
}

/// Whether a straight shot along `path` gets to `mark`.
bool strikes(const Ground& ground, Point muzzle, Point path, const Box& mark);

/// The aims that would bring the player's fire near a body that it can see and hurt.
Aims aims_at_bodies(const World& world);

} // namespace signalfire::solver
