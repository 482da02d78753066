// A boss's arena as the stages build it, and ways of playing in it.
#pragma once

#include "core/events/combat.hpp"
#include "core/events/lifecycle.hpp"
#include "core/events/mission.hpp"
#include "tests/support/room.hpp"

namespace signalfire {

inline constexpr std::array<Name, 3> boss_kinds{"siege_walker", "furnace", "borer"};
inline constexpr int arena_columns = 36;

/// Where the player starts, in tiles from the arena's left wall and above its floor. The corridor is left of 0.
struct Spot {
    int column = 3;
    int height = 0;
};

Level arena_of(Name boss, Spot start = {});
/// Some places on the floor, and both ends of each platform.
std::vector<Spot> spots_in_arena_of(Name boss);

class Duel : public Room {
public:
    explicit Duel(Name boss, Spot start = {}, const RoomOptions& options = {});

    /// Starts again on another difficulty.
    Duel& on(Name difficulty);
    /// Hits the core until the boss is in that phase.
    void wear_down_to(int phase);
    /// Plays with the rifle, looking a second ahead, until MissionComplete. Returns how many ticks that took.
    int win();

    template <typename Event>
    std::vector<Heard<Event>> about(Role role) const {
        auto found = events<Event>();
        std::erase_if(found, [&](const Event& event) { return event.role != role; });
        return found;
    }

private:
    int worth_of(Buttons first, Buttons then);

    Name boss_;
};

} // namespace signalfire
