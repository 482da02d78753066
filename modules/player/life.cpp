#include "core/events/lifecycle.hpp"
#include "core/events/mission.hpp"
#include "modules/player/player.hpp"

namespace signalfire::player {
namespace {

struct Lives {
    int left = 0; ///< With the one in progress.
    std::int64_t score = 0;
    bool won = false;
    Ticks dead_for{};
    Seq death{};
    bool blacked_out = false;
    bool over = false;
};

struct Checkpoints {
    Point feet{};
    Timer wait{};
    bool fallen = false; ///< With the shield on, so that the next tick starts here.
};

/// Ground that will still be there, and still be harmless, whenever the player comes back to it.
bool is_safe(const Trooper& trooper, const Ground& ground, int spike_margin) {
    const Box box = Box::standing(trooper.mover.box.feet(), standing_size);
    const auto unreliable = [](Tile tile) { return tile != Tile::solid && tile != Tile::platform; };
    return trooper.grounded && box.bottom() % tile_size == 0 && !ground.blocks(box) &&
           !ground.tiles.any_in({box.x, box.bottom(), box.width, 1}, unreliable) &&
           !ground.tiles.any_in(box.grown(spike_margin), [](Tile tile) { return tile == Tile::spikes; });
}

const Checkpoints& wire_checkpoints(Module& m, Player& player, const DeathTuning& tuning) {
    const auto& checkpoint = m.publisher<Checkpoint>();
    const auto& rescued = m.publisher<Rescued>();
    const auto& hit = m.publisher<Hit>();
    auto& checkpoints = m.on_reset([&](const Reset& reset) {
        checkpoint({player.id, player.body().box.centre()});
        // The tick of the Reset counts down too.
        return Checkpoints{reset.level->start, Timer(tuning.checkpoint_time + Ticks{1})};
    });

    m.on<Tick>([&](const Tick&) {
        if (std::exchange(checkpoints.fallen, false)) {
            player.trooper = Trooper::standing_at(checkpoints.feet);
            rescued({player.id, player.body().box.centre(), checkpoints.feet});
        }
    });
    m.on<Strike>([&](const Strike& world) {
        checkpoints.wait.tick();
        if (!player.health.alive()) {
            return;
        }
        const Box box = player.trooper.mover.box;
        if (world.ground.fell_out(box)) {
            checkpoints.fallen = player.health.shielded();
            hit(Hit::fall(player.body()));
        } else if (!checkpoints.wait.running() && is_safe(player.trooper, world.ground, tuning.spike_margin)) {
            checkpoints = {box.feet(), Timer(tuning.checkpoint_time)};
            checkpoint({player.id, Box::standing(box.feet(), standing_size).centre()});
        }
    });
    return checkpoints;
}

LifeChanged life_of(const Player& player, const Lives& lives) {
    return {player.id, player.health.life(), player.health.full_life(), lives.left};
}

void wire_damage(Module& m, Player& player, Lives& lives) {
    const auto& wounds = m.keep(Wounds(m));
    const auto& life_changed = m.publisher<LifeChanged>();

    m.on<Tick>([&](const Tick& tick) {
        player.health.tick();
        player.health.set_shield(tick.controls.shield || lives.won);
    });
    m.on<Hit>([&](const Hit& hit) {
        const auto result = hit.target == player.id ? player.health.take(hit, player.body(), wounds) : Health::Result{};
        if (result.killed) {
            lives = {.left = lives.left - 1, .score = lives.score, .death = result.seq};
        } else if (result.hurt && hit.push != Vec2{}) {
            player.trooper.mover.velocity = hit.push;
            player.trooper.jumping = false;
        }
        if (result.hurt) {
            life_changed(life_of(player, lives), result.seq);
        }
    });
    m.on<Collected>([&](const Collected& collected) {
        if (collected.amount > 0) {
            player.health.heal(collected.amount);
            life_changed(life_of(player, lives));
        }
    });
    m.on<Protected>([&](const Protected& protection) { player.health.protect(protection.safe_ticks); });
}

void wire_afterlife(Module& m, Player& player, Lives& lives, const Checkpoints& checkpoints, const Tuning& tuning) {
    const auto& blacked_out = m.publisher<BlackedOut>();
    const auto& respawn = m.publisher<Respawn>();
    const auto& life_changed = m.publisher<LifeChanged>();
    const auto& game_over = m.publisher<GameOver>();

    m.on<Tick>([&](const Tick&) {
        if (player.health.alive() || lives.over) {
            return;
        }
        const DeathTuning& death = tuning.death;
        ++lives.dead_for;
        if (lives.left == 0) {
            lives.over = lives.dead_for >= death.game_over_time;
            if (lives.over) {
                game_over({lives.score}, lives.death);
            }
            return;
        }
        if (lives.dead_for >= death.respawn_time - death.blank_time && !std::exchange(lives.blacked_out, true)) {
            blacked_out({player.id}, lives.death);
        }
        if (lives.dead_for >= death.respawn_time) {
            player.trooper = Trooper::standing_at(checkpoints.feet);
            const Health spent = std::exchange(player.health, Health(tuning.vitals));
            player.health.set_shield(spent.shielded());
            player.health.protect(death.immune_time);
            const Seq back =
                respawn({player.id, player.body().box.centre(), checkpoints.feet, death.immune_time}, lives.death);
            life_changed(life_of(player, lives), back);
        }
    });
}

} // namespace

void wire_life(Module& m, Player& player, const Tuning& tuning) {
    const auto& life_changed = m.publisher<LifeChanged>();
    auto& lives = m.on_reset([&](const Reset& reset) {
        const Lives fresh{reset.lives > 0 ? int{reset.lives} : tuning.lives.value, reset.score};
        life_changed(life_of(player, fresh));
        return fresh;
    });
    m.on<ScoreChanged>([&](const ScoreChanged& changed) { lives.score = changed.score; });
    m.on<MissionComplete>([&](const MissionComplete&) {
        // A win that costs the last life is still a win.
        lives.won = true;
        if (lives.left == 0) {
            lives.left = 1;
            life_changed(life_of(player, lives));
        }
    });

    const auto& checkpoints = wire_checkpoints(m, player, tuning.death);
    wire_damage(m, player, lives);
    wire_afterlife(m, player, lives, checkpoints, tuning);
}

} // namespace signalfire::player
