// The goal, the score, and the things on the way there.
#pragma once

#include "core/bus/event.hpp"

namespace signalfire {

/// The player has picked something up.
struct Collected {
    EntityId target; ///< The player.
    Name item;       ///< The pickup's kind.
    Name color{};    ///< Of a keycard.
    int amount = 0;  ///< The life that it gives back.
    Point at{};
};
BOOST_DESCRIBE_STRUCT(Collected, (), (target, item, color, amount, at))

/// A door has begun to open.
struct Opened {
    EntityId target;
    Name kind;
    Point at{};
};
BOOST_DESCRIBE_STRUCT(Opened, (), (target, kind, at))

/// The player has touched a door that stays shut.
struct Refused {
    EntityId target;
    Name kind;
    Name color{}; ///< Of the keycard that it needs; empty if it waits for the last drum.
    Point at{};
};
BOOST_DESCRIBE_STRUCT(Refused, (), (target, kind, color, at))

/// The player has come into a named zone.
struct Entered {
    std::string zone;
    std::string hint{}; ///< Text for the screen, in which {jump} and the like stand for the keys.
};
BOOST_DESCRIBE_STRUCT(Entered, (), (zone, hint))

/// Awards points. Any gameplay module may publish it.
struct Scored {
    int points = 0;
    Name reason{};
    Point at{};
};
BOOST_DESCRIBE_STRUCT(Scored, (), (points, reason, at))

/// The new total.
struct ScoreChanged {
    std::int64_t score = 0;
};
BOOST_DESCRIBE_STRUCT(ScoreChanged, (), (score))

/// The level's own goals are all destroyed. A boss answers at once with Spawned in the role `goal`, and so
/// puts off MissionComplete until it has died. In a level with no drums, this comes in the first tick.
struct WayOpened {};
BOOST_DESCRIBE_STRUCT(WayOpened, (), ())

/// The number of goals that are left has changed. Only presentation hears it.
struct GoalsChanged {
    static constexpr auto event_class = EventClass::presentation;
    int goals = 0;
    bool way_open = false; ///< WayOpened has come, so any goal that is left is a boss.
};
BOOST_DESCRIBE_STRUCT(GoalsChanged, (), (goals, way_open))

/// A boss has woken, been hurt or changed phase. The HUD shows its life bar until `life` is 0.
struct BossChanged {
    EntityId target;
    Name title;
    int life = 0;
    int full_life = 0;
    int phase = 1;
};
BOOST_DESCRIBE_STRUCT(BossChanged, (), (target, title, life, full_life, phase))

/// The player's last life is gone.
struct GameOver {
    std::int64_t score = 0;
};
BOOST_DESCRIBE_STRUCT(GameOver, (), (score))

/// The last goal is destroyed.
struct MissionComplete {
    std::int64_t score = 0;
};
BOOST_DESCRIBE_STRUCT(MissionComplete, (), (score))

} // namespace signalfire
