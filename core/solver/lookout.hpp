// Lookout: a game of gameplay modules alone, and all that the solver gathers from its events and bodies.
#pragma once

#include "core/events/combat.hpp"
#include "core/game/game.hpp"

namespace signalfire::solver {

/// A goal or a key that is still in the world.
struct Objective {
    EntityId id;
    Name kind; ///< Only for telling the user.
    Role role = Role::goal;
    Box box{};
};

/// A shot of the player's that is on course for a body.
struct Promise {
    Ticks due{}; ///< By the run's time.
    Role role = Role::none;
    int amount = 0;
};

/// What a run has come to. It is part of each snapshot.
struct Progress {
    std::vector<Objective> objectives{};
    std::vector<Name> keys{}; ///< By colour.
    std::vector<Promise> promises{};
    Name weapon{};
    bool way_open = false;
    bool complete = false;
    bool dead = false;
    int achieved = 0;
    int life = 0;
    int full_life = 0;
    int hits_taken = 0;
    int life_regained = 0;
    int new_weapons = 0;
    int kills = 0;
    int craters = 0;
    int harm_to_goals = 0;
    int harm_to_gates = 0;
    int harm_to_foes = 0;
};

/// The world, copied so that it outlasts its tick.
struct Scene {
    Box bounds{};
    TileGrid tiles{};
    SpatialIndex<Solid> solids{};
    std::vector<Body> bodies{};
    std::optional<Body> player{};

    Ground ground() const { return {bounds, tiles, solids}; }
};

class Lookout {
public:
    /// Leaves out the presentation modules.
    explicit Lookout(GameSetup setup);
    Lookout(const Lookout&) = delete;
    Lookout& operator=(const Lookout&) = delete;

    /// Sends a Reset, which the next tick delivers.
    void begin(std::shared_ptr<const Level> level, Reset reset);

    /// Runs some ticks, or up to the player's death, and shows `look` the world at the end of the last.
    void run(int ticks, const std::function<void(const World&)>& look = {});
    /// Runs one tick.
    Scene next_scene();

    const Progress& progress() const { return progress_; }
    Game& game() { return game_; }

private:
    void follow_objectives();
    void follow_fortunes();
    void follow_shots();

    Game game_;
    Progress& progress_;
    std::vector<Fired> shots_;
    const std::function<void(const World&)>* look_ = nullptr;
};

} // namespace signalfire::solver
