// Things coming into the world, moving about in it and leaving it. `at` is always the centre of a thing's box.
#pragma once

#include "core/bus/event.hpp"

namespace signalfire {

/// A thing has entered the world.
struct Spawned {
    EntityId target;
    Name kind;
    Role role = Role::none;
    Point at{};

    static Spawned of(const Body& body) { return {body.id, body.kind, body.role, body.box.centre()}; }
};
BOOST_DESCRIBE_STRUCT(Spawned, (), (target, kind, role, at))

/// A thing has left the world without dying.
struct Removed {
    EntityId target;
    Name kind;
    Role role = Role::none;
    Point at{};

    static Removed of(const Body& body) { return {body.id, body.kind, body.role, body.box.centre()}; }
};
BOOST_DESCRIBE_STRUCT(Removed, (), (target, kind, role, at))

/// Asks the owner of a kind to spawn one, as if the level had placed it.
struct Summoned {
    Name kind;
    Point feet{};
};
BOOST_DESCRIBE_STRUCT(Summoned, (), (kind, feet))

/// Where the player is, a few times a second while it moves.
struct Moved {
    EntityId target;
    Point at{};
};
BOOST_DESCRIBE_STRUCT(Moved, (), (target, at))

/// The player has left the ground by jumping.
struct Jumped {
    EntityId target;
    Point at{};
    Point feet{};
};
BOOST_DESCRIBE_STRUCT(Jumped, (), (target, at, feet))

/// The player has come down on the ground.
struct Landed {
    EntityId target;
    Point at{};
    Point feet{};
};
BOOST_DESCRIBE_STRUCT(Landed, (), (target, at, feet))

/// The player will come back here.
struct Checkpoint {
    EntityId target;
    Point at{};
};
BOOST_DESCRIBE_STRUCT(Checkpoint, (), (target, at))

/// The screen is blank from now until Respawn.
struct BlackedOut {
    EntityId target;
};
BOOST_DESCRIBE_STRUCT(BlackedOut, (), (target))

/// The player is back at the checkpoint, after a death.
struct Respawn {
    EntityId target;
    Point at{};
    Point feet{};
    Ticks safe_ticks{};
};
BOOST_DESCRIBE_STRUCT(Respawn, (), (target, at, feet, safe_ticks))

/// The shield has brought the player back to the checkpoint from a fall.
struct Rescued {
    EntityId target;
    Point at{};
    Point feet{};
};
BOOST_DESCRIBE_STRUCT(Rescued, (), (target, at, feet))

/// The player's life or lives have changed. `lives` counts the one in progress.
struct LifeChanged {
    EntityId target;
    int life = 0;
    int full_life = 0;
    int lives = 0;
};
BOOST_DESCRIBE_STRUCT(LifeChanged, (), (target, life, full_life, lives))

} // namespace signalfire
