// The player's tuning and state, which the files of this module share.
#pragma once

#include "core/world/health.hpp"
#include "modules/player/aim.hpp"

namespace signalfire::player {

struct DeathTuning {
    Seconds<0.01, 3600> checkpoint_time;
    Count<1, 64> spike_margin;
    Seconds<0.01, 60> respawn_time;
    Seconds<0, 60> blank_time;
    Seconds<0, 60> immune_time;
    Seconds<0.01, 2> game_over_time;
};
BOOST_DESCRIBE_STRUCT(DeathTuning, (),
                      (checkpoint_time, spike_margin, respawn_time, blank_time, immune_time, game_over_time))

struct Tuning {
    Vitals vitals;
    Count<1, 999> lives;
    MotionTuning motion;
    DeathTuning death;
};
BOOST_DESCRIBE_STRUCT(Tuning, (), (vitals, lives, motion, death))

struct Player {
    EntityId id{};
    Trooper trooper{};
    Health health{};
    Aim aim = Aim::level;
    Ticks age{};
    Ticks last_shot{-ticks_per_second};

    Body body() const {
        return {id, "player", Role::player, Team::player, trooper.mover.box, trooper.mover.velocity, trooper.facing};
    }
};

/// Damage, checkpoints, death, respawn and game over.
void wire_life(Module& m, Player& player, const Tuning& tuning);

void wire_look(Module& m, const Player& player);

} // namespace signalfire::player
