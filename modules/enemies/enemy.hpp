// What all enemies have in common, and the minds that tell them apart. Each mind has a file of its own.
#pragma once

#include "core/events/lifecycle.hpp"
#include "core/events/tick.hpp"
#include "core/world/health.hpp"
#include "core/world/movement.hpp"
#include "modules/enemies/tuning.hpp"

#include <variant>

namespace signalfire::enemies {

/// Every attack goes through these in order, and each after the first lasts until the enemy's timer runs out.
enum class Stance { watching, aiming, attacking, resting };

struct Soldier {
    SoldierTuning Tuning::* tuning = nullptr;
    bool guard = false; ///< It stays at its post.
    bool stung = false; ///< It has just been hit.
    bool charging = false;
    int shots_left = 0;
    Timer turning{};
};

struct GreyDrone {};
struct RedDrone {};
struct Bomber {};

/// A splitter or a shard.
struct Mine {
    MineTuning Tuning::* tuning = nullptr;
};

struct Bomb {
    EntityId bomber{};
    Timer blink{};
    bool lit = false;
};

using Mind = std::variant<Soldier, GreyDrone, RedDrone, Mine, Bomber, Bomb>;

struct Enemy {
    bool awake = false;
    bool hunts = false; ///< It was summoned, so it knows where the player is and never sleeps.
    bool gone = false;
    Mover mover{};
    EntityId id{};
    Name kind{};
    Mind mind{};
    Health health{};
    Point home{};
    Facing facing = Facing::left;
    Contact contact{};
    Stance stance = Stance::watching;
    Timer timer{};
    Ticks age{};
    bool sees_player = false;
    Seq sighting{};
    Seq cause{}; ///< Of whatever it does next: its latest Spawned or Telegraphed.

    Point centre() const { return mover.box.centre(); }
    Body body() const;
    void take_stance(Stance next, Ticks length = {}) {
        stance = next;
        timer.start(length);
    }
};

struct Voice {
    explicit Voice(Module& m);

    Publisher<Spawned> spawned;
    Publisher<Removed> removed;
    Publisher<Sighted> sighted;
    Publisher<Telegraphed> telegraphed;
    Publisher<Fired> fired;
    Publisher<Blasted> blasted;
    Publisher<Hit> hit;
};

struct Horde {
    std::vector<Enemy> all{};
    std::vector<Enemy> newcomers{}; ///< They join the others before the next Move.
    Ids ids{};
    Random random{};
    Point player_seen_at{};
};

/// All that a mind works with.
struct Scene {
    Horde& horde;
    const Tuning& tuning;
    const Voice& voice;
};

inline constexpr std::array<std::string_view, 7> kinds{"green_soldier", "blue_soldier", "grey_drone", "red_drone",
                                                       "splitter",      "shard",        "bomber"};

/// Adds one of `kinds`, or a bomb, to the newcomers. The reference is good until the next is added.
Enemy& spawn(const Scene& scene, Name kind, Point feet, Facing facing, Seq cause);

/// Looks for the player, and publishes Sighted when it comes into view. Null if it is out of range or hidden.
const Body* look(Enemy& enemy, const World& world, int range, const Scene& scene);

/// Starts aiming, and says so.
void telegraph(Enemy& enemy, Ticks length, const Scene& scene);

/// With no target, the shot flies level.
void shoot(const Enemy& enemy, Point muzzle, std::optional<Point> target, const GunTuning& gun, const Scene& scene);

// Each of these is one tick of a mind, in Strike. It sets the velocity for the next Move.
void think(Enemy& enemy, Soldier& soldier, const World& world, const Scene& scene);
void think(Enemy& enemy, GreyDrone& drone, const World& world, const Scene& scene);
void think(Enemy& enemy, RedDrone& drone, const World& world, const Scene& scene);
void think(Enemy& enemy, Mine& mine, const World& world, const Scene& scene);
void think(Enemy& enemy, Bomber& bomber, const World& world, const Scene& scene);
void think(Enemy& enemy, Bomb& bomb, const World& world, const Scene& scene);

/// Replaces a splitter with two shards.
void split(Enemy& splitter, Seq cause, const Scene& scene);

void wire_look(Module& m, const Horde& horde);

} // namespace signalfire::enemies
