#include "core/events/frame.hpp"
#include "modules/enemies/enemy.hpp"

namespace signalfire::enemies {
namespace {

struct Costume {
    const Sprite* idle;
    const Sprite* walk;
    const Sprite* aim;
    const Sprite* fire;
};
using Wardrobe = std::map<Name, Costume>;

Wardrobe load_wardrobe(const Module& m) {
    Wardrobe wardrobe;
    for (const std::string kind : {"green_soldier", "blue_soldier"}) {
        wardrobe[Name(kind)] = {&m.sprite(kind + "_idle"), &m.sprite(kind + "_walk"), &m.sprite(kind + "_aim"),
                                &m.sprite(kind + "_fire")};
    }
    const auto add = [&](const std::string& kind, const std::string& armed) {
        wardrobe[Name(kind)] = {&m.sprite(kind), &m.sprite(kind), &m.sprite(kind + armed), &m.sprite(kind + armed)};
    };
    for (const char* kind : {"grey_drone", "red_drone", "bomber"}) {
        add(kind, "_aim");
    }
    add("splitter", "");
    add("shard", "");
    add("bomb", "_lit");
    return wardrobe;
}

const Sprite& sprite_of(const Enemy& enemy, const Costume& costume, bool reduced_flashing) {
    if (const auto* bomb = std::get_if<Bomb>(&enemy.mind)) {
        const bool half_burnt = enemy.age >= enemy.timer.left();
        return (reduced_flashing ? half_burnt : bomb->lit) ? *costume.aim : *costume.idle;
    }
    if (enemy.stance == Stance::aiming || enemy.stance == Stance::attacking) {
        return enemy.stance == Stance::aiming ? *costume.aim : *costume.fire;
    }
    return enemy.mover.velocity.x == 0 ? *costume.idle : *costume.walk;
}

void draw_enemy(const Enemy& enemy, const Costume& costume, const Sprite& alert, const Draw& draw) {
    const Box& box = enemy.mover.box;
    const Point moved = enemy.awake ? enemy.mover.moved : Point{};
    const Point origin = std::holds_alternative<Soldier>(enemy.mind) ? box.feet() : box.centre();
    const Sprite& sprite = sprite_of(enemy, costume, draw.canvas.reduced_flashing());
    const bool walks_or_hovers = &sprite == costume.idle || &sprite == costume.walk;
    draw.canvas.sprite(Layer::foreground, sprite, draw.blend.place(origin, moved),
                       {.frame = sprite.frame_at(enemy.age),
                        .facing = enemy.facing,
                        .outline = enemy.health.safe(),
                        .flash = walks_or_hovers ? Flash::none : Flash::flicker});
    if (enemy.stance == Stance::aiming) {
        draw.canvas.sprite(Layer::foreground, alert, draw.blend.place({box.centre().x, box.y - 14}, moved),
                           {.frame = alert.frame_at(enemy.age), .flash = Flash::flicker});
    }
}

} // namespace

void wire_look(Module& m, const Horde& horde) {
    const auto& wardrobe = m.keep(load_wardrobe(m));
    const auto& alert = m.sprite("alert");
    m.on<Draw>([&](const Draw& draw) {
        for (const auto* enemies : {&horde.all, &horde.newcomers}) {
            for (const Enemy& enemy : *enemies) {
                if (!enemy.gone && enemy.mover.box.grown(2 * tile_size).overlaps(draw.canvas.view())) {
                    draw_enemy(enemy, wardrobe.at(enemy.kind), alert, draw);
                }
            }
        }
    });
}

} // namespace signalfire::enemies
