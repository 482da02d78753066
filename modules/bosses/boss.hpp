// What all bosses have in common. A Design says what one is made of and how it attacks; a Boss is its state in a run.
#pragma once

#include "core/events/frame.hpp"
#include "core/events/lifecycle.hpp"
#include "core/events/mission.hpp"
#include "core/events/tick.hpp"
#include "core/world/health.hpp"
#include "modules/bosses/arena.hpp"
#include "modules/bosses/tunnel.hpp"

namespace signalfire::bosses {

struct Boss;
struct Turn;

inline constexpr int phase_count = 3;

/// The place in Design::parts of the part that has the boss's own life.
inline constexpr std::size_t core = 0;

using Time = Seconds<0.01, 20>;

struct FightTuning {
    Count<0, 99> damage;
    Time waking_time;
    Time rest_time;
    Factor<0, 1> later_rest;
    bool drops_health;
    Time dying_time;
};
BOOST_DESCRIBE_STRUCT(FightTuning, (), (damage, waking_time, rest_time, later_rest, drops_health, dying_time))

/// Every part hurts to touch.
struct PartDesign {
    Name kind;
    Size size;
    Point offset{};                 ///< Of its centre from the boss's feet, when the boss faces right.
    const Vitals* vitals = nullptr; ///< Null for armour.
    bool stops_shots = true;
};

/// One step of a boss's pattern: a tell, the attack itself, and a rest.
struct Attack {
    Name weapon;
    const Ticks* tell_time = nullptr; ///< Null for a move that threatens nobody.
    std::size_t part = core;          ///< It glows in the tell. Once it is destroyed, the attack is left out.
    int from_phase = 1;
    /// At the start of the tell: fixes the targets, and shows them. The attack goes there and nowhere else.
    std::function<void(Turn&)> aim{};
    /// In each tick of the tell.
    std::function<void(Turn&)> wind_up{};
    /// In each tick after the tell, until it returns true.
    std::function<bool(Turn&)> act{};
};

struct Design {
    Name title;
    std::vector<PartDesign> parts;
    std::vector<Attack> pattern;
    std::function<void(const Boss&, const Draw&)> draw;
    /// For a boss that does not begin by just standing there.
    std::function<void(Boss&)> settle{};
    /// The centre of a part, for a boss whose parts do not keep their offsets.
    std::function<Point(const Boss&, Point offset)> place{};
};

struct Part {
    Body body;
    Point offset;
    Health health{};
    Point moved{};
    bool exposed = true; ///< Some of it is in the arena, and not inside the rock.
};

/// Shows where an attack will go.
struct Warning {
    enum class Shape { mark, line, lane, rubble };
    Shape shape;
    Point from;
    Point to;
    Timer left;
};

/// `sealed` lasts until WayOpened, and `asleep` until the player comes in.
enum class Stance { sealed, asleep, resting, telling, attacking, dying, gone };

struct Boss {
    std::size_t design; ///< Its place in the module's list, so that a copy suits any game.
    Name title;
    Arena arena;
    Point home;
    Random random;
    std::vector<Part> parts{};

    Point feet = home;
    Facing facing = Facing::left;
    Tunnel tunnel{};
    Fixed bored{}; ///< How far along the tunnel the head is.

    Stance stance = Stance::sealed;
    Ticks age{};    ///< Of the stance.
    Ticks length{}; ///< Of the stance, unless it is an attack.
    int phase = 1;
    std::size_t step = 0;     ///< The attack in hand, or the next.
    Name weapon{};            ///< Of the latest attack.
    std::size_t armed = core; ///< The part that made it.
    Seq sighting{};
    Seq cause{}; ///< The latest Sighted, Telegraphed or Died.

    std::optional<Body> player{}; ///< While it is alive and in the arena.
    bool shuttered = true;        ///< The player was last seen outside, and so can do no harm.
    Point start{};                ///< Where the feet were when the attack was aimed.
    std::vector<Point> targets{};
    std::vector<Warning> warnings{};

    bool fighting() const { return stance >= Stance::resting && stance <= Stance::attacking; }
    bool has(std::size_t part) const { return parts[part].body.role == Role::none || parts[part].health.alive(); }
    Point centre(std::size_t part) const { return parts[part].body.box.centre(); }
    /// From 0 to 1 in the course of the stance.
    Fixed progress() const { return min(Fixed::ratio(age.count, std::max(length.count, 1)), 1); }

    void take(Stance next, Ticks lasting = {}) {
        stance = next;
        age = {};
        length = lasting;
    }
    BossChanged status() const {
        return {parts[core].body.id, title, parts[core].health.life(), parts[core].health.full_life(), phase};
    }
};

struct Voice {
    explicit Voice(Module& m);

    Wounds wounds;
    Publisher<Spawned> spawned;
    Publisher<Removed> removed;
    Publisher<Summoned> summoned;
    Publisher<Sighted> sighted;
    Publisher<Telegraphed> telegraphed;
    Publisher<Fired> fired;
    Publisher<Blasted> blasted;
    Publisher<Hit> hit;
    Publisher<Protected> protect;
    Publisher<BossChanged> changed;
};

/// All that a boss works with in one tick.
struct Turn {
    Boss& boss;
    const Design& design;
    const TileGrid& tiles;
    const FightTuning& tuning;
    const Voice& voice;

    const Attack& attack() const { return design.pattern[boss.step]; }
};

// fight.cpp
void pose(Boss& boss, const Design& design);
void advance(Turn& turn);
void offer_bodies(const Boss& boss, const Move& world);
void watch(Boss& boss, const World& world, const FightTuning& tuning, const Voice& voice);

// wounds.cpp
void take_hit(Boss& boss, const Hit& hit, Ids& ids, const FightTuning& tuning, const Voice& voice);
void burn_out(Turn& turn);

} // namespace signalfire::bosses
