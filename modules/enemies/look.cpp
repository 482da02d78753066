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

const Sprite& sprite_of(const Enemy& enemy, const Costume& costume) {
    if (const auto* bomb = std::get_if<Bomb>(&enemy.mind)) {
        return bomb->lit ? *costume.aim : *costume.idle;
    }
    if (enemy.stance == Stance::aiming || enemy.stance == Stance::attacking) {
        return enemy.stance == Stance::aiming ? *costume.aim : *costume.fire;
    }
    return enemy.mover.velocity.x == 0 ? *costume.idle : *costume.walk;
}

} // namespace

void wire_look(Module& m, const Horde& horde) {
    const auto& wardrobe = m.keep(load_wardrobe(m));
    const auto& alert = m.sprite("alert");
    m.on<Draw>([&](const Draw& draw) {
        for (const auto* enemies : {&horde.all, &horde.newcomers}) {
            for (const Enemy& enemy : *enemies) {
                const Box& box = enemy.mover.box;
                if (enemy.gone || !box.grown(2 * tile_size).overlaps(draw.canvas.view())) {
                    continue;
                }
                const Point moved = enemy.awake ? enemy.mover.moved : Point{};
                const Point origin = std::holds_alternative<Soldier>(enemy.mind) ? box.feet() : box.centre();
                const Sprite& sprite = sprite_of(enemy, wardrobe.at(enemy.kind));
                draw.canvas.sprite(
                    Layer::foreground, sprite, draw.blend.place(origin, moved),
                    {.frame = sprite.frame_at(enemy.age), .facing = enemy.facing, .outline = enemy.health.safe()});
                if (enemy.stance == Stance::aiming) {
                    draw.canvas.sprite(Layer::foreground, alert, draw.blend.place({box.centre().x, box.y - 14}, moved),
                                       {.frame = alert.frame_at(enemy.age)});
                }
            }
        }
    });
}

} // namespace signalfire::enemies
