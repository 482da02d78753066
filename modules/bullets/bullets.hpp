// What the files of the bullets module share.
#pragma once

#include "core/bus/module.hpp"
#include "core/config/units.hpp"
#include "core/events/combat.hpp"
#include "core/events/tick.hpp"

namespace signalfire::bullets {

struct Tuning {
    Count<0, 16> player_reach;
    Count<0, 16> enemy_reach;
    Speed<1, 6000> fall_speed;
    Speed<0, 900> blast_push;
    Speed<0, 900> blast_lift;
};
BOOST_DESCRIBE_STRUCT(Tuning, (), (player_reach, enemy_reach, fall_speed, blast_push, blast_lift))

struct Bullet {
    Vec2 position;
    Fired shot; ///< Its velocity is kept up to date.
    Seq cause;
    Ticks age{};
    /// Marks of the latest bodies that it has pierced, which it must not hit again on its way out of them.
    std::array<std::uint32_t, 4> pierced{};
};

struct Strikes {
    Publisher<Hit> hit;
    Publisher<Impacted> impacted;
    Publisher<Blasted> blasted;
};

/// Sweeps a bullet along one tick of its path. False once it has ended.
bool fly(Bullet& bullet, const World& world, const Tuning& tuning, const Strikes& strikes);

void wire_blasts(Module& m, const Tuning& tuning);

} // namespace signalfire::bullets
