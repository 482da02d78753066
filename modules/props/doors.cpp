// Doors. None ever closes again, so none can trap or crush the player.
#include "core/events/frame.hpp"
#include "core/events/lifecycle.hpp"
#include "core/events/mission.hpp"
#include "core/events/tick.hpp"
#include "core/world/health.hpp"
#include "modules/props/props.hpp"

namespace signalfire::props {
namespace {

constexpr Size door_size{16, 48};
constexpr std::array<Name, 4> door_kinds{"door", "weak_door", "locked_door", "boss_door"};

struct Door {
    Body body;
    const Sprite* sprite;
    Name color;
    Health health;
    bool touched = false;
    bool shut = true; ///< It still blocks the way.
    std::optional<Ticks> opening{};
};

struct Doors {
    std::vector<Door> all{};
    std::vector<Name> keycards{};
};

Door place_door(const Module& m, const Placement& placed, const EntityId& id, const DoorTuning& tuning) {
    const Name kind(placed.kind);
    const Name color = kind == "locked_door" ? color_of(placed) : Name{};
    const Team team = kind == "weak_door" ? Team::enemy : Team::none;
    return {{id, kind, Role::gate, team, Box::standing(placed.feet, door_size)},
            &m.sprite(color.empty() ? placed.kind : placed.kind + "_" + color.string()),
            color,
            Health(tuning.weak.vitals)};
}

void wire_opening(Module& m, Doors& doors) {
    const auto& refused = m.publisher<Refused>();
    const auto& open = m.keep([&opened = m.publisher<Opened>()](Door& door) {
        door.opening = Ticks{};
        opened({door.body.id, door.body.kind, door.body.box.centre()});
    });

    m.on<Collected>([&](const Collected& collected) {
        if (collected.item == "keycard" && std::ranges::count(doors.keycards, collected.color) == 0) {
            doors.keycards.push_back(collected.color);
        }
    });
    m.on<WayOpened>([&](const WayOpened&) {
        for (Door& door : doors.all) {
            if (door.body.kind == "boss_door") {
                open(door);
            }
        }
    });
    m.on<Strike>([&](const Strike& world) {
        for (Door& door : doors.all) {
            const bool touched_before = std::exchange(door.touched, world.player_touching(door.body.box) != nullptr);
            if (!door.touched || door.opening || door.body.kind == "weak_door") {
                continue;
            }
            if (door.body.kind == "door" || std::ranges::count(doors.keycards, door.color) > 0) {
                open(door);
            } else if (!touched_before) {
                refused({door.body.id, door.body.kind, door.color, door.body.box.centre()});
            }
        }
    });
}

void draw_door(const Door& door, Canvas& canvas) {
    const Sprite& sprite = *door.sprite;
    const int damage = door.health.full_life() - door.health.life();
    const int frame = door.opening ? std::min(sprite.frame_at(*door.opening), sprite.frame_count() - 1)
                                   : damage * sprite.frame_count() / door.health.full_life();
    canvas.sprite(Layer::background, sprite, door.body.box.feet(), {.frame = frame, .outline = door.health.safe()});
}

} // namespace

void wire_doors(Module& m, Ids& ids, const DoorTuning& tuning) {
    const auto& spawned = m.publisher<Spawned>();
    const auto& removed = m.publisher<Removed>();
    const auto& wounds = m.keep(Wounds(m));
    for (const Name& kind : door_kinds) {
        m.spawns(kind.view());
    }

    auto& doors = m.on_reset([&](const Reset& reset) {
        Doors fresh;
        for (const Placement& placed : reset.level->objects) {
            if (std::ranges::count(door_kinds, placed.kind, &Name::view) > 0) {
                spawned(Spawned::of(fresh.all.emplace_back(place_door(m, placed, ids.next(), tuning)).body));
            }
        }
        return fresh;
    });
    m.on<Tick>([&](const Tick& tick) {
        for (Door& door : doors.all) {
            door.health.tick();
            if (door.opening && ++*door.opening >= tuning.opening_time && std::exchange(door.shut, false)) {
                removed(Removed::of(door.body));
            }
            if (door.shut) {
                tick.offer({door.body.id, door.body.box});
            }
        }
    });
    m.on<Move>([&](const Move& world) {
        for (const Door& door : doors.all) {
            if (door.shut) {
                world.offer(door.body);
            }
        }
    });
    m.on<Hit>([&](const Hit& hit) {
        const auto door = std::ranges::find_if(doors.all, [&](const Door& each) { return each.body.id == hit.target; });
        if (door != doors.all.end() && door->body.kind == "weak_door" &&
            door->health.take(hit, door->body, wounds).killed) {
            doors.all.erase(door);
        }
    });
    m.on<Draw>([&](const Draw& draw) {
        for (const Door& door : doors.all) {
            draw_door(door, draw.canvas);
        }
    });
    wire_opening(m, doors);
}

} // namespace signalfire::props
