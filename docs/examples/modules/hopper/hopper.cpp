// Hopper: an enemy that leaps at the player, and hurts on touch.
#include "core/events/frame.hpp"
#include "core/events/lifecycle.hpp"
#include "core/events/sound.hpp"
#include "core/events/tick.hpp"
#include "core/world/health.hpp"
#include "core/world/movement.hpp"

namespace signalfire::hopper {
namespace {

struct Tuning {
    Vitals vitals;
    Count<0, 320> sight;
    Seconds<0.01, 10> rest_time;
    Speed<0, 600> forward_speed;
    Speed<0, 600> upward_speed;
    Acceleration<1, 6000> gravity;
};
BOOST_DESCRIBE_STRUCT(Tuning, (), (vitals, sight, rest_time, forward_speed, upward_speed, gravity))

struct Hopper {
    EntityId id;
    Mover mover;
    Health health;
    Timer resting{};
    bool grounded = false;

    Body body() const { return {id, "hopper", Role::foe, Team::enemy, mover.box, mover.velocity}; }
};

void wire_hopping(Module& m, std::vector<Hopper>& all, const Tuning& tuning) {
    const auto& hit = m.publisher<Hit>();
    const auto& sound = m.publisher<SoundRequested>();

    m.on<Move>([&](const Move& world) {
        for (Hopper& each : all) {
            fall(each.mover, tuning.gravity, tuning.upward_speed);
            stop(each.mover, move(each.mover, world.ground));
            each.grounded = world.ground.bears(each.mover.box);
            if (each.grounded) {
                each.mover.velocity = {};
                each.resting.tick();
            }
            world.offer(each.body());
        }
    });
    m.on<Strike>([&](const Strike& world) {
        for (Hopper& each : all) {
            const Point at = each.mover.box.centre();
            if (const Body* player = world.player_touching(each.mover.box)) {
                hit(Hit::touch(each.body(), *player, 1));
            } else if (world.ground.fell_out(each.mover.box)) {
                hit(Hit::fall(each.body()));
            } else if (each.grounded && !each.resting.running() && world.player != nullptr &&
                       within(at, world.player->box.centre(), tuning.sight)) {
                const Facing way = facing_toward(at, world.player->box.centre());
                each.mover.velocity = {tuning.forward_speed * sign(way), -tuning.upward_speed};
                each.resting.start(tuning.rest_time);
                sound({"hopper_hop", at});
            }
        }
    });
}

void wire_damage(Module& m, std::vector<Hopper>& all) {
    const auto& wounds = m.keep(Wounds(m));

    m.on<Tick>([&](const Tick&) { std::ranges::for_each(all, &Health::tick, &Hopper::health); });
    m.on<Hit>([&](const Hit& hit) {
        const auto each = std::ranges::find(all, hit.target, &Hopper::id);
        if (each != all.end() && each->health.take(hit, each->body(), wounds).killed) {
            all.erase(each);
        }
    });
}

} // namespace

void wire(Module& m) {
    const auto& tuning = m.tuning<Tuning>();
    const auto& sprite = m.sprite("hopper");
    const auto& spawned = m.publisher<Spawned>();
    m.spawns("hopper");

    auto& all = m.on_reset([&](const Reset& reset) {
        std::vector<Hopper> fresh;
        for (Ids ids = m.ids(); const Placement& placed : reset.level->objects) {
            if (placed.kind == "hopper") {
                fresh.push_back({ids.next(), {Box::standing(placed.feet, {14, 14})}, Health(tuning.vitals)});
                spawned(Spawned::of(fresh.back().body()));
            }
        }
        return fresh;
    });
    wire_hopping(m, all, tuning);
    wire_damage(m, all);
    m.on<Draw>([&](const Draw& draw) {
        for (const Hopper& each : all) {
            draw.canvas.sprite(Layer::foreground, sprite, draw.blend.place(each.mover.box.feet(), each.mover.moved),
                               {.frame = each.grounded ? 0 : 1, .outline = each.health.safe()});
        }
    });
}

} // namespace signalfire::hopper
