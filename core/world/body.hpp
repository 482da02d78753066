// What modules show one another of the things that they own: an id, and each tick a Body or a Solid.
#pragma once

#include "core/text/name.hpp"
#include "core/world/geometry.hpp"

#include <boost/describe/enum.hpp>

namespace signalfire {

/// Written as "enemies:7".
struct EntityId {
    int number = 0;
    Name owner;

    friend bool operator==(const EntityId&, const EntityId&) = default;
};

/// A module's supply of ids. Keep it in the module's state, so that ids start again at each Reset.
class Ids {
public:
    Ids() = default;
    explicit Ids(Name owner) : last_{0, owner} {}

    EntityId next() {
        ++last_.number;
        return last_;
    }

private:
    EntityId last_;
};

/// What a thing means to the mission, the HUD and the solver, which never go by its kind.
enum class Role { none, player, foe, goal, key, gate, pickup };
BOOST_DESCRIBE_ENUM(Role, none, player, foe, goal, key, gate, pickup)

enum class Team { none, player, enemy };
BOOST_DESCRIBE_ENUM(Team, none, player, enemy)

/// Nothing hurts a body that is on no team. An attack by no team hurts both teams.
constexpr bool hurts(Team attacker, Team target) {
    return target != Team::none && target != attacker;
}

/// Something that can be seen, touched or hit.
struct Body {
    EntityId id;
    Name kind;
    Role role = Role::none;
    Team team = Team::none;
    Box box{};
    Vec2 velocity{}; ///< Pixels a tick.
    Facing facing = Facing::right;
};

/// Something that blocks the way, like a tile.
struct Solid {
    EntityId id;
    Box box{};
    Point moved{};        ///< How far it has moved in this tick. Riders move with it.
    bool one_way = false; ///< Like a platform: it bears what lands on it, and lets all else through.
};

} // namespace signalfire
