#include "core/solver/lookout.hpp"

#include "core/events/lifecycle.hpp"
#include "core/events/mission.hpp"

namespace signalfire::solver {
namespace {

GameSetup gameplay_only(GameSetup setup) {
    std::erase_if(setup.modules, [](const ModuleEntry& module) { return module.kind != ModuleKind::gameplay; });
    setup.can_rewind = false;
    return setup;
}

/// The body that a shot will strike if nothing else moves.
std::optional<Promise> foresee(const Fired& shot, const World& world, Ticks now) {
    constexpr int stride = 6;
    constexpr int longest_flight = ticks_per_second;
    Vec2 at = Vec2::of(shot.at);
    Vec2 velocity = shot.velocity;
    for (int flown = 0; flown < std::min(shot.life_ticks.count, longest_flight); flown += stride) {
        const Vec2 path = (velocity + Vec2{0, shot.gravity * (stride + 1) / 2}) * stride;
        const auto wall = world.ground.cast(at, path);
        Fixed nearest = wall.value_or(1);
        std::optional<Promise> promise;
        world.bodies.each_in(Box::spanning(at.floor(), (at + path).floor()).grown(1), [&](const Body& body) {
            const auto entry = hurts(shot.team, body.team) ? entry_into(body.box.grown(1), at, path) : std::nullopt;
            if (entry && *entry <= nearest) {
                nearest = *entry;
                promise = {now + Ticks{flown + (nearest * stride).floor()}, body.role, shot.amount};
            }
        });
        if (promise || wall) {
            return promise;
        }
        at += path;
        velocity.y += shot.gravity * stride;
    }
    return std::nullopt;
}

} // namespace

Lookout::Lookout(GameSetup setup)
    : game_(gameplay_only(std::move(setup))),
      progress_(game_.host().on_reset([](const Reset&) { return Progress{}; })) {
    follow_objectives();
    follow_fortunes();
    follow_shots();
    game_.host().on<Settled>([this](const Settled& world) {
        if (look_ != nullptr) {
            (*look_)(world);
        }
    });
}

void Lookout::begin(std::shared_ptr<const Level> level, Reset reset) {
    reset.level = {level->name};
    game_.send(LevelLoaded{{reset.level.name, std::move(level)}});
    game_.send(reset);
}

void Lookout::run(int ticks, const std::function<void(const World&)>& look) {
    do {
        look_ = ticks == 1 && look ? &look : nullptr;
        game_.tick();
    } while (--ticks > 0 && !progress_.dead);
    look_ = nullptr;
}

Scene Lookout::next_scene() {
    Scene scene;
    run(1, [&](const World& world) {
        scene = {world.ground.bounds, world.ground.tiles, world.ground.solids};
        scene.bodies.assign(world.bodies.all().begin(), world.bodies.all().end());
        scene.player = world.player == nullptr ? std::nullopt : std::optional(*world.player);
    });
    return scene;
}

void Lookout::follow_objectives() {
    Module& host = game_.host();
    const auto strike_off = [this](const EntityId& id) {
        const auto gone = std::erase_if(progress_.objectives, [&](const Objective& each) { return each.id == id; });
        progress_.achieved += static_cast<int>(gone);
    };
    host.on<Spawned>([this](const Spawned& spawned) {
        if (spawned.role == Role::goal || spawned.role == Role::key) {
            const Box box = Box::around(spawned.at, {tile_size, tile_size});
            progress_.objectives.push_back({spawned.target, spawned.kind, spawned.role, box});
        }
    });
    host.on<Died>([=](const Died& died) { strike_off(died.target); });
    host.on<Removed>([=](const Removed& removed) { strike_off(removed.target); });
    host.on<Collected>([this](const Collected& collected) {
        progress_.life_regained += std::min(collected.amount, progress_.full_life - progress_.life);
        if (!collected.color.empty() && std::ranges::count(progress_.keys, collected.color) == 0) {
            progress_.keys.push_back(collected.color);
        }
    });
    host.on<WayOpened>([this](const WayOpened&) { progress_.way_open = true; });
    host.on<MissionComplete>([this](const MissionComplete&) { progress_.complete = true; });
    host.on<Dug>([this](const Dug&) { ++progress_.craters; });
}

void Lookout::follow_fortunes() {
    Module& host = game_.host();
    host.on<LifeChanged>([this](const LifeChanged& changed) {
        progress_.life = changed.life;
        progress_.full_life = changed.full_life;
    });
    host.on<Equipped>([this](const Equipped& equipped) {
        progress_.new_weapons += std::exchange(progress_.weapon, equipped.weapon) != equipped.weapon ? 1 : 0;
    });
    host.on<Damaged>([this](const Damaged& damaged) {
        progress_.hits_taken += damaged.role == Role::player ? 1 : 0;
        progress_.harm_to_goals += damaged.role == Role::goal ? damaged.amount : 0;
        progress_.harm_to_gates += damaged.role == Role::gate ? damaged.amount : 0;
        progress_.harm_to_foes += damaged.role == Role::foe ? damaged.amount : 0;
    });
    host.on<Died>([this](const Died& died) {
        progress_.dead = progress_.dead || died.role == Role::player;
        progress_.kills += died.role == Role::foe ? 1 : 0;
    });
}

void Lookout::follow_shots() {
    game_.host().on<Fired>([this](const Fired& shot) {
        if (shot.team == Team::player) {
            shots_.push_back(shot);
        }
    });
    game_.host().on<Settled>([this](const Settled& world) {
        const Ticks now = game_.simulation().run_time();
        for (const Fired& shot : shots_) {
            if (const auto promise = foresee(shot, world, now)) {
                progress_.promises.push_back(*promise);
            }
        }
        shots_.clear();
        std::erase_if(progress_.promises, [&](const Promise& promise) { return promise.due <= now; });
    });
}

} // namespace signalfire::solver
