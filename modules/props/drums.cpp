#include "core/events/frame.hpp"
#include "core/events/lifecycle.hpp"
#include "core/events/tick.hpp"
#include "core/world/health.hpp"
#include "modules/props/props.hpp"

namespace signalfire::props {
namespace {

constexpr Size drum_size{16, 24};
constexpr Ticks rattle_time{5};

struct Drum {
    Body body;
    Health health;
    Timer rattle{};
};

void draw_drums(Module& m, const std::vector<Drum>& drums) {
    const auto& whole = m.sprite("drum");
    const auto& leaking = m.sprite("drum_damaged");
    m.on<Draw>([&](const Draw& draw) {
        for (const auto& [body, health, rattle] : drums) {
            const Sprite& sprite = 2 * health.life() <= health.full_life() ? leaking : whole;
            draw.canvas.sprite(Layer::background, sprite, body.box.feet() + Point{rattle.left().count % 2, 0},
                               {.frame = sprite.frame_at(draw.time), .outline = health.safe()});
        }
    });
}

} // namespace

void wire_drums(Module& m, Ids& ids, const DrumTuning& tuning) {
    const auto& spawned = m.publisher<Spawned>();
    const auto& blasted = m.publisher<Blasted>();
    const auto& wounds = m.keep(Wounds(m));
    m.spawns("drum");

    auto& drums = m.on_reset([&](const Reset& reset) {
        std::vector<Drum> fresh;
        for (const Placement& placed : reset.level->objects) {
            if (placed.kind == "drum") {
                fresh.push_back({{ids.next(), "drum", Role::goal, Team::enemy, Box::standing(placed.feet, drum_size)},
                                 Health(tuning.vitals)});
                spawned(Spawned::of(fresh.back().body));
            }
        }
        return fresh;
    });
    m.on<Tick>([&](const Tick& tick) {
        for (Drum& drum : drums) {
            drum.health.tick();
            drum.rattle.tick();
            tick.offer({drum.body.id, drum.body.box});
        }
    });
    m.on<Move>([&](const Move& world) {
        for (const Drum& drum : drums) {
            world.offer(drum.body);
        }
    });
    m.on<Hit>([&](const Hit& hit) {
        const auto drum = std::ranges::find_if(drums, [&](const Drum& each) { return each.body.id == hit.target; });
        if (drum == drums.end()) {
            return;
        }
        drum->rattle.start(rattle_time);
        if (const auto result = drum->health.take(hit, drum->body, wounds); result.killed) {
            blasted({.source = hit.target,
                     .source_kind = "drum",
                     .weapon = "blast",
                     .team = Team::none,
                     .at = drum->body.box.centre(),
                     .radius = tuning.blast_radius,
                     .amount = tuning.blast_damage,
                     .digs = true,
                     .amount_to_player = tuning.damage_to_player},
                    result.seq);
            drums.erase(drum);
        }
    });
    draw_drums(m, drums);
}

} // namespace signalfire::props
