#include "core/events/frame.hpp"
#include "core/events/lifecycle.hpp"
#include "core/events/mission.hpp"
#include "core/events/tick.hpp"
#include "modules/props/props.hpp"

namespace signalfire::props {
namespace {

constexpr Size pickup_size{16, 18};
constexpr std::array<Name, 5> pickup_kinds{"health", "keycard", "spread_gun", "beam_gun", "grenade_gun"};

struct Pickup {
    Body body;
    const Sprite* sprite;
    Name color;
    bool restocks;
    bool taken = false;
    Timer restocking{};
};

struct Pickups {
    std::vector<Pickup> all{};
    bool player_is_hurt = false;
};

Pickup place_pickup(const Module& m, const Placement& placed, const EntityId& id) {
    const Name kind(placed.kind);
    const bool is_key = kind == "keycard";
    const Name color = is_key ? color_of(placed) : Name{};
    return {{id, kind, is_key ? Role::key : Role::pickup, Team::none, Box::standing(placed.feet, pickup_size)},
            &m.sprite(is_key ? "keycard_" + color.string() : placed.kind),
            color,
            property(placed.properties, "restocks") == "true"};
}

void wire_collecting(Module& m, Pickups& pickups, const PickupTuning& tuning) {
    const auto& collected = m.publisher<Collected>();
    const auto& removed = m.publisher<Removed>();

    m.on<LifeChanged>([&](const LifeChanged& changed) { pickups.player_is_hurt = changed.life < changed.full_life; });
    m.on<Strike>([&](const Strike& world) {
        for (Pickup& pickup : pickups.all) {
            const Body& body = pickup.body;
            const Body* player = pickup.taken ? nullptr : world.player_touching(body.box);
            const bool heals = body.kind == "health";
            // Health that would be wasted stays for later.
            if (player != nullptr && (!heals || pickups.player_is_hurt)) {
                pickup.taken = true;
                // LifeChanged will tell whether more is needed.
                pickups.player_is_hurt = pickups.player_is_hurt && !heals;
                pickup.restocking.start(tuning.restock_time);
                const Seq taking = collected(
                    {player->id, body.kind, pickup.color, heals ? tuning.healing.value : 0, body.box.centre()});
                removed(Removed::of(body), taking);
            }
        }
        std::erase_if(pickups.all, [](const Pickup& pickup) { return pickup.taken && !pickup.restocks; });
    });
}

void draw_pickups(Module& m, const Pickups& pickups) {
    const auto& glow = m.sprite("glow");
    m.on<Draw>([&](const Draw& draw) {
        const int bob = (direction({draw.time.count % 90 * 4}).y * 2).round();
        for (const Pickup& pickup : pickups.all) {
            if (!pickup.taken) {
                const Point at = pickup.body.box.centre() + Point{0, bob - 2};
                draw.canvas.sprite(Layer::background, glow, at,
                                   {.tint = Color::rgb(0xffe9b0).with_alpha(70), .additive = true});
                draw.canvas.sprite(Layer::background, *pickup.sprite, at,
                                   {.frame = pickup.sprite->frame_at(draw.time)});
            }
        }
    });
}

} // namespace

void wire_pickups(Module& m, Ids& ids, const PickupTuning& tuning) {
    const auto& spawned = m.publisher<Spawned>();
    const auto& add = m.keep([&](Pickups& pickups, const Placement& placed) {
        if (std::ranges::count(pickup_kinds, placed.kind, &Name::view) > 0) {
            spawned(Spawned::of(pickups.all.emplace_back(place_pickup(m, placed, ids.next())).body));
        }
    });
    for (const Name& kind : pickup_kinds) {
        m.spawns(kind.view());
    }

    auto& pickups = m.on_reset([&](const Reset& reset) {
        Pickups fresh;
        for (const Placement& placed : reset.level->objects) {
            add(fresh, placed);
        }
        return fresh;
    });
    m.on<Summoned>(
        [&](const Summoned& summoned) { add(pickups, {.kind = summoned.kind.string(), .feet = summoned.feet}); });
    m.on<Move>([&](const Move& world) {
        for (Pickup& pickup : pickups.all) {
            if (pickup.restocking.tick()) {
                pickup.taken = false;
                pickup.body.id = ids.next();
                spawned(Spawned::of(pickup.body));
            }
            if (!pickup.taken) {
                world.offer(pickup.body);
            }
        }
    });
    wire_collecting(m, pickups, tuning);
    draw_pickups(m, pickups);
}

} // namespace signalfire::props
