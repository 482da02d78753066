// The attacks that several bosses use, and the pieces from which they make their own.
#pragma once

#include "core/world/easing.hpp"
#include "modules/bosses/boss.hpp"

namespace signalfire::bosses {

using ShotSpeed = Speed<30, 900>;

/// A number of shots that grows with the phase.
struct Shots {
    Count<1, 30> first;
    Count<0, 10> more;

    int in(const Boss& boss) const { return first + more * (boss.phase - 1); }
};
BOOST_DESCRIBE_STRUCT(Shots, (), (first, more))

/// Shots one after another, along one line.
struct StreamTuning {
    Time tell_time;
    Shots shots;
    Time gap_time;
    ShotSpeed speed;
};
BOOST_DESCRIBE_STRUCT(StreamTuning, (), (tell_time, shots, gap_time, speed))

/// Shots all at once, spread about a line.
struct FanTuning {
    Time tell_time;
    Shots shots;
    Count<0, 90> fan;
    ShotSpeed speed;
};
BOOST_DESCRIBE_STRUCT(FanTuning, (), (tell_time, shots, fan, speed))

/// Things that come down on a row of marks.
struct BarrageTuning {
    Time tell_time;
    Shots shots;
    Count<0, 400> spacing;
    Seconds<0.2, 3> flight_time;
    Count<0, 100> blast_radius;
};
BOOST_DESCRIBE_STRUCT(BarrageTuning, (), (tell_time, shots, spacing, flight_time, blast_radius))

/// The boss itself goes through the air.
struct FlightTuning {
    Time tell_time;
    Time time;
    Count<0, 300> height;
};
BOOST_DESCRIBE_STRUCT(FlightTuning, (), (tell_time, time, height))

struct Shot {
    Name sprite;
    Point from;
    Vec2 velocity{};
    Ticks life{6 * ticks_per_second};
    Fixed gravity{};
    int radius = 0;
};

void fire(Turn& turn, const Shot& shot);
/// Shakes the ground, and hurts whoever is right there.
void thud(Turn& turn, Point at);
/// The warning lasts through the tell, and for `longer` after it.
void warn(Boss& boss, Warning::Shape shape, Point from, Point to, Ticks longer = {});
/// Marks the floor under a boss that will come down at `feet`.
void warn_of_landing(Boss& boss, Point feet, Ticks longer);
/// Makes targets of the player's footing and of places on both sides of it, and marks them.
void mark_row(Turn& turn, const BarrageTuning& tuning);
/// Calls `shoot` in the ticks in which a stream's shots are due. True once the last has gone.
bool stream(const Boss& boss, int shots, Ticks gap, const std::function<void()>& shoot);

/// From 0 to 1 in the first `time` of an attack.
Fixed share_of(const Boss& boss, Ticks time);

/// A stream at the player's head, so that it can be ducked from afar.
Attack burst(Name weapon, std::size_t part, const StreamTuning& tuning);
Attack fan(Name weapon, std::size_t part, const FanTuning& tuning);
Attack lob(Name weapon, std::size_t part, Name sprite, const BarrageTuning& tuning);
/// Shock waves that run along the floor both ways.
Attack stomp(const StreamTuning& tuning);

Attack from_phase(int phase, Attack attack);

} // namespace signalfire::bosses
