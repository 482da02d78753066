// Attacks and what comes of them. The usual chain is Sighted, Fired, Hit, Damaged, Died, Exploded.
#pragma once

#include "core/bus/event.hpp"

namespace signalfire {

/// An enemy has noticed the player.
struct Sighted {
    EntityId source;
    Name kind;
    EntityId target;
    Point at{};
};
BOOST_DESCRIBE_STRUCT(Sighted, (), (source, kind, target, at))

/// An enemy shows that it is about to attack.
struct Telegraphed {
    EntityId source;
    Name kind;
    Point at{};
};
BOOST_DESCRIBE_STRUCT(Telegraphed, (), (source, kind, at))

/// The player now holds this weapon. Whichever module owns the weapon publishes this, and answers Triggered.
struct Equipped {
    EntityId target;
    Name weapon;
    Ticks reload_ticks{}; ///< The time from one Triggered to the next.
};
BOOST_DESCRIBE_STRUCT(Equipped, (), (target, weapon, reload_ticks))

/// The player has pulled the trigger. `at` is the muzzle.
struct Triggered {
    EntityId source;
    Name kind;
    Name weapon;
    Point at{};
    Degrees aim{};
};
BOOST_DESCRIBE_STRUCT(Triggered, (), (source, kind, weapon, at, aim))

/// A projectile has left a muzzle. The bullets module flies it from here.
struct Fired {
    EntityId source;
    Name kind; ///< The shooter's.
    Name weapon;
    Team team = Team::none;
    Point at{};
    Vec2 velocity{}; ///< Pixels a tick.
    int amount = 1;
    Ticks life_ticks{};
    Name sprite;
    bool pierces = false; ///< It flies on through bodies.
    Fixed gravity{};      ///< Pixels a tick, each tick.
    int radius = 0;       ///< If not 0, it ends in a blast that digs.
};
BOOST_DESCRIBE_STRUCT(Fired, (),
                      (source, kind, weapon, team, at, velocity, amount, life_ticks, sprite, pierces, gravity, radius))

/// A projectile has struck a wall or a body.
struct Impacted {
    Name weapon;
    Team team = Team::none;
    Point at{};
};
BOOST_DESCRIBE_STRUCT(Impacted, (), (weapon, team, at))

/// A blast has gone off. In the next tick, the bullets module turns it into a Hit on each body that it reaches.
struct Blasted {
    EntityId source;
    Name source_kind;
    Name weapon;
    Team team = Team::none;
    Point at{};
    int radius = 0;
    int amount = 1;
    bool digs = false;
    std::optional<int> amount_to_player{}; ///< If that is not `amount`.
};
BOOST_DESCRIBE_STRUCT(Blasted, (), (source, source_kind, weapon, team, at, radius, amount, digs, amount_to_player))

/// A blast has made a crater in dirt.
struct Dug {
    Point at{};
    int cells = 0;
};
BOOST_DESCRIBE_STRUCT(Dug, (), (at, cells))

/// An attack has reached a body. Only the body's owner decides what comes of it.
struct Hit {
    EntityId target;
    EntityId source;
    Name source_kind; ///< The source's kind, or `spikes` or `fall`.
    Name weapon;
    int amount = 1;
    Point at{};
    Vec2 push{}; ///< Knockback, in pixels a tick.

    /// `source` has run into `target`.
    static Hit touch(const Body& source, const Body& target, int amount) {
        return {target.id, source.id, source.kind, "touch", amount, target.box.centre()};
    }
    /// The body has left the bottom of the map, which kills whatever its life and safe time.
    static Hit fall(const Body& body) { return {body.id, body.id, "fall", "fall", 0, body.box.centre()}; }
    bool is_fall() const { return source_kind == "fall"; }
};
BOOST_DESCRIBE_STRUCT(Hit, (), (target, source, source_kind, weapon, amount, at, push))

/// A hit has taken life.
struct Damaged {
    EntityId target;
    Name kind;
    EntityId source;
    Name source_kind;
    Name weapon;
    int amount = 0;
    int life = 0;       ///< What is left.
    Ticks safe_ticks{}; ///< No hit counts for this long.
    Point at{};
    Role role = Role::none;
};
BOOST_DESCRIBE_STRUCT(Damaged, (), (target, kind, source, source_kind, weapon, amount, life, safe_ticks, at, role))

/// A thing has lost its last life. It is published once.
struct Died {
    EntityId target;
    Name kind;
    EntityId source;
    Name source_kind;
    Name weapon;
    int value = 0; ///< The points that it is worth.
    Point at{};
    Role role = Role::none;
};
BOOST_DESCRIBE_STRUCT(Died, (), (target, kind, source, source_kind, weapon, value, at, role))

/// Something has blown apart, for show. It hurts nothing.
struct Exploded {
    Name kind;
    Point at{};
    int width = 0;
    int height = 0;
};
BOOST_DESCRIBE_STRUCT(Exploded, (), (kind, at, width, height))

/// Makes the player immune for a while.
struct Protected {
    EntityId target;
    Ticks safe_ticks{};
};
BOOST_DESCRIBE_STRUCT(Protected, (), (target, safe_ticks))

} // namespace signalfire
