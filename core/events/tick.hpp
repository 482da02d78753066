// The four phases of a tick, in order. Core alone emits them, and what they refer to is good only during the call.
#pragma once

#include "core/events/input.hpp"
#include "core/world/ground.hpp"

namespace signalfire {

/// What core remembers of the commands. It outlasts Reset and Rewind.
struct Controls {
    Buttons held{};
    Buttons pressed{}; ///< Since the tick before. A tap between two ticks is both pressed and held for one.
    bool shield = false;
};

/// Takes offers, and lets nobody read or withdraw them.
template <typename Thing>
class Collector {
public:
    explicit Collector(SpatialIndex<Thing>& index) : index_(&index) {}
    void operator()(const Thing& thing) const { index_->add(thing); }

private:
    SpatialIndex<Thing>* index_;
};

/// Timers run, and owners move their solids and offer them.
struct Tick {
    static constexpr auto event_class = EventClass::phase;
    static constexpr auto only_for = ModuleKind::gameplay;
    Controls controls;
    Collector<Solid> offer;
    const TileGrid*& tiles; ///< The owner of the terrain points this at its tiles.
};

/// Owners move their things over the ground, and offer their bodies.
struct Move {
    static constexpr auto event_class = EventClass::phase;
    static constexpr auto only_for = ModuleKind::gameplay;
    const Ground& ground;
    Collector<Body> offer;
};

/// The world once everything has moved.
struct World {
    const Ground& ground;
    const SpatialIndex<Body>& bodies;
    const Body* player; ///< Null while the player is out of the world.

    /// The player, if it is within a pixel of `box`.
    const Body* player_touching(const Box& box) const {
        return player != nullptr && player->box.overlaps(box.grown(1)) ? player : nullptr;
    }
};

/// Shots, blasts, touches and sight are worked out, and publish Hit.
struct Strike : World {
    static constexpr auto event_class = EventClass::phase;
    static constexpr auto only_for = ModuleKind::gameplay;
};

/// The tick is done. Presentation advances its state here.
struct Settled : World {
    static constexpr auto event_class = EventClass::phase;
    Controls controls;
};

} // namespace signalfire
