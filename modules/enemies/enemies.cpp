// Enemies: places them, moves those that are awake, lets each mind think, and takes their hits.
#include "core/draw/canvas.hpp"
#include "modules/enemies/enemy.hpp"

namespace signalfire::enemies {
namespace {

bool is_enemy(std::string_view kind) {
    return std::ranges::count(kinds, kind) > 0;
}

void place(const Placement& placed, Seq cause, const Scene& scene) {
    const Facing facing = property(placed.properties, "facing") == "right" ? Facing::right : Facing::left;
    Enemy& enemy = spawn(scene, Name(placed.kind), placed.feet, facing, cause);
    if (auto* soldier = std::get_if<Soldier>(&enemy.mind)) {
        soldier->guard = property(placed.properties, "guard") == "true";
    }
}

/// Near an edge of the map the player is not in the middle of the screen, so the area stays inside the map too.
Box waking_area(Point player, const Box& map, const Tuning& tuning) {
    const Point middle{std::max(map.x + screen.width / 2, std::min(player.x, map.right() - screen.width / 2)),
                       std::max(map.y + screen.height / 2, std::min(player.y, map.bottom() - screen.height / 2))};
    return Box::around(middle, {2 * tuning.wake_across, 2 * tuning.wake_down});
}

void move_one(Enemy& enemy, const Ground& ground, const Tuning& tuning) {
    const bool is_bomb = std::holds_alternative<Bomb>(enemy.mind);
    const bool flies = !is_bomb && !std::holds_alternative<Soldier>(enemy.mind);
    enemy.contact = move(enemy.mover, ground, {.platforms = flies ? Platforms::ignore : Platforms::bear});
    const Fixed springiness = std::holds_alternative<Mine>(enemy.mind) ? 1 : 0;
    bounce(enemy.mover, enemy.contact, is_bomb ? Fixed(tuning.bomb.bounce) : springiness);
}

void move_all(Horde& horde, const Move& world, const Tuning& tuning) {
    std::erase_if(horde.all, [](const Enemy& enemy) { return enemy.gone; });
    horde.all.insert(horde.all.end(), horde.newcomers.begin(), horde.newcomers.end());
    horde.newcomers.clear();

    const Box waking = waking_area(horde.player_seen_at, world.ground.bounds, tuning);
    for (Enemy& enemy : horde.all) {
        enemy.awake = enemy.hunts || waking.overlaps(enemy.mover.box);
        if (enemy.awake) {
            ++enemy.age;
            enemy.health.tick();
            move_one(enemy, world.ground, tuning);
            world.offer(enemy.body());
        }
    }
}

void strike(Enemy& enemy, const World& world, const Scene& scene) {
    std::visit([&](auto& mind) { think(enemy, mind, world, scene); }, enemy.mind);
    if (std::holds_alternative<Bomb>(enemy.mind)) {
        return;
    }
    if (world.ground.fell_out(enemy.mover.box)) {
        scene.voice.hit(Hit::fall(enemy.body()));
    } else if (const Body* player = world.player_touching(enemy.mover.box)) {
        Hit hit = Hit::touch(enemy.body(), *player, scene.tuning.touch_damage);
        hit.push = Vec2{sign(facing_toward(enemy.centre(), player->box.centre())), -1} * scene.tuning.touch_push;
        scene.voice.hit(hit, enemy.cause);
    }
}

void take_hit(Enemy& enemy, const Hit& hit, const Wounds& wounds, const Scene& scene) {
    const auto [hurt, killed, seq] = enemy.health.take(hit, enemy.body(), wounds);
    if (killed) {
        enemy.gone = true;
    } else if (hurt && enemy.kind == "splitter") {
        split(enemy, seq, scene);
    } else if (auto* soldier = std::get_if<Soldier>(&enemy.mind); hurt && soldier != nullptr) {
        soldier->stung = true;
    }
}

} // namespace

void wire(Module& m) {
    const auto& tuning = m.tuning<Tuning>();
    const auto& wounds = m.keep(Wounds(m));
    auto& horde = m.on_reset([&](const Reset& reset) {
        return Horde{.ids = m.ids(), .random = m.random(reset), .player_seen_at = reset.level->start};
    });
    const auto& scene = m.keep(Scene{horde, tuning, m.keep(Voice(m))});
    for (const std::string_view kind : kinds) {
        m.spawns(kind);
    }

    m.on<Reset>([&](const Reset& reset) {
        for (const Placement& placed : reset.level->objects) {
            if (is_enemy(placed.kind)) {
                place(placed, m.cause(), scene);
            }
        }
    });
    m.on<Summoned>([&](const Summoned& summoned) {
        if (is_enemy(summoned.kind.view())) {
            spawn(scene, summoned.kind, summoned.feet, facing_toward(summoned.feet, horde.player_seen_at), m.cause())
                .hunts = true;
        }
    });
    m.on<Respawn>([&](const Respawn& respawn) { horde.player_seen_at = respawn.at; });
    m.on<Move>([&](const Move& world) { move_all(horde, world, tuning); });
    m.on<Strike>([&](const Strike& world) {
        horde.player_seen_at = world.player != nullptr ? world.player->box.centre() : horde.player_seen_at;
        for (Enemy& enemy : horde.all) {
            if (enemy.awake) {
                strike(enemy, world, scene);
            }
        }
    });
    m.on<Hit>([&](const Hit& hit) {
        // They are in order of id, since each newcomer joins at the end.
        const auto enemy = std::ranges::lower_bound(horde.all, hit.target.number, {},
                                                    [](const Enemy& each) { return each.id.number; });
        if (enemy != horde.all.end() && enemy->id == hit.target && !enemy->gone) {
            take_hit(*enemy, hit, wounds, scene);
        }
    });
    wire_look(m, horde);
}

} // namespace signalfire::enemies
