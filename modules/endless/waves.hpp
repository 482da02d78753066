// The state of an endless run, and what each wave is made of.
#pragma once

#include "core/bus/module.hpp"
#include "core/config/units.hpp"

namespace signalfire::endless {

using WaveNumber = Count<1, 999>;

/// The first wave in which each kind comes.
struct Debuts {
    WaveNumber green_soldier;
    WaveNumber grey_drone;
    WaveNumber blue_soldier;
    WaveNumber splitter;
    WaveNumber red_drone;
    WaveNumber bomber;
};
BOOST_DESCRIBE_STRUCT(Debuts, (), (green_soldier, grey_drone, blue_soldier, splitter, red_drone, bomber))

struct Tuning {
    Count<1, 100> first_enemies;
    Count<0, 100> more_enemies;
    Count<1, 200> most_at_once;
    Count<1, 100> bomber_every;
    Seconds<0.01, 60> break_time;
    Seconds<0.01, 60> gap_time;
    Factor<0, 1> later_gap;
    Seconds<0.01, 10> arrival_time;
    Seconds<0.01, 600> patience_time;
    Count<0, 640> clearance;
    Count<0, 10'000> bonus;
    Count<1, 100> health_every;
    Count<1, 100> weapon_every;
    Debuts debut;
};
BOOST_DESCRIBE_STRUCT(Tuning, (),
                      (first_enemies, more_enemies, most_at_once, bomber_every, break_time, gap_time, later_gap,
                       arrival_time, patience_time, clearance, bonus, health_every, weapon_every, debut))

/// An enemy that is about to appear. Its place is lit meanwhile.
struct Arrival {
    Name kind;
    Point feet;
    Timer wait;
};

struct State {
    std::vector<Point> spawn_points{}; ///< None if this is not an endless map.
    Point supply_point{};
    Random random{};
    int wave = 0;
    Seq started{};
    bool cleared = true;
    Ticks since_news{}; ///< Since the wave began or was cleared.
    Timer wait{};       ///< For the next enemy, or else the next wave.
    Ticks gap{};
    int sent = 0;
    int size = 0;
    std::vector<Arrival> arrivals{};
    int foes = 0; ///< In the world.

    int left() const { return size - sent + static_cast<int>(arrivals.size()) + foes; }
};

/// Chooses the wave's next enemy and its place. Soldiers come where there is still a floor, and fliers where not.
Arrival next_arrival(State& state, const TileGrid& tiles, Point player, const Tuning& tuning);

void wire_display(Module& m, const State& state, const Tuning& tuning);

} // namespace signalfire::endless
