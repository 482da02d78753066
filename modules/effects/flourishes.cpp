#include "modules/effects/flourishes.hpp"

#include "core/draw/turning.hpp"
#include "core/events/combat.hpp"
#include "core/events/frame.hpp"
#include "core/events/lifecycle.hpp"
#include "core/events/mission.hpp"
#include "core/events/tick.hpp"
#include "core/world/swarm.hpp"

namespace signalfire::effects {
namespace {

constexpr Ticks casing_time{22};
constexpr Ticks points_time{45};

struct Flourish {
    const Sprite* sprite; ///< Null for points.
    Point origin;
    Ticks life{}; ///< By default, the sprite's length.
    Vec2 velocity{};
    Fixed gravity{};
    Style style{};
    bool rides = false; ///< It moves with the player.
    int points = 0;
    Ticks age{-1};
};

struct Flourishes {
    Swarm<Flourish> all{};
    Random random{};
    Point player_feet{};
    Point player_moved{};

    void add(Flourish flourish) {
        flourish.life = flourish.life == Ticks{} ? flourish.sprite->length() : flourish.life;
        all.push_back(flourish);
    }
};

void wire_gunfire(Module& m, Flourishes& state) {
    const auto& flash = m.sprite("muzzle_flash");
    const auto& casing = m.sprite("casing");
    const auto& spark = m.sprite("spark");

    m.on<Triggered>([&](const Triggered& trigger) {
        state.add({.sprite = &flash,
                   .origin = trigger.at,
                   .style = {.degrees = static_cast<float>(trigger.aim.value), .flash = Flash::spark},
                   .rides = true});
        const Vec2 back = direction(trigger.aim) * -1;
        const Vec2 velocity{back.x * state.random.between(Fixed::ratio(1, 2), Fixed(1)),
                            -state.random.between(Fixed::ratio(3, 2), Fixed(2))};
        state.add({.sprite = &casing,
                   .origin = trigger.at + (back * 10).round(),
                   .life = casing_time,
                   .velocity = velocity,
                   .gravity = Fixed::ratio(1, 5)});
    });
    m.on<Fired>([&](const Fired& shot) {
        if (shot.team != Team::player && shot.gravity == 0) {
            state.add(
                {.sprite = &flash,
                 .origin = shot.at,
                 .style = {.tint = Color::rgb(0xffa0a0), .degrees = degrees_of(shot.velocity), .flash = Flash::spark}});
        }
    });
    m.on<Impacted>([&](const Impacted& impact) {
        state.add({.sprite = &spark, .origin = impact.at, .style = {.flash = Flash::spark}});
    });
}

void wire_fireballs(Module& m, Flourishes& state) {
    const auto& blast = m.sprite("blast");
    const auto& fireball = m.keep([&](Point at, int diameter) {
        const float scale = std::clamp(static_cast<float>(diameter) / static_cast<float>(blast.size.width), 0.5F, 3.0F);
        const Facing facing = state.random.one_in(2) ? Facing::left : Facing::right;
        state.add({.sprite = &blast, .origin = at, .style = {.facing = facing, .scale = scale, .flash = Flash::burst}});
    });
    m.on<Exploded>(
        [&](const Exploded& explosion) { fireball(explosion.at, 2 * std::max(explosion.width, explosion.height)); });
    m.on<Blasted>([&](const Blasted& blasted) { fireball(blasted.at, 2 * blasted.radius); });
}

void wire_dust_and_glitter(Module& m, Flourishes& state) {
    const auto& dust = m.sprite("dust");
    const auto& spark = m.sprite("spark");
    const auto& ring = m.keep([&](const Sprite& sprite, Point at, Fixed speed) {
        for (int degrees = 0; degrees < 360; degrees += 45) {
            state.add({.sprite = &sprite, .origin = at, .velocity = direction({degrees}) * speed});
        }
    });

    m.on<Jumped>([&](const Jumped& jump) { state.add({&dust, jump.feet - Point{0, 3}}); });
    m.on<Landed>([&](const Landed& landing) {
        for (const Facing side : {Facing::left, Facing::right}) {
            state.add({.sprite = &dust,
                       .origin = landing.feet + mirrored({4, -3}, side),
                       .velocity = {Fixed::ratio(sign(side), 2), 0},
                       .style = {.facing = side}});
        }
    });
    m.on<Dug>([&](const Dug& crater) { ring(dust, crater.at, Fixed::ratio(3, 2)); });
    m.on<Collected>([&](const Collected& collected) { ring(spark, collected.at, Fixed::ratio(3, 2)); });
    m.on<Respawn>([&](const Respawn& respawn) { ring(spark, respawn.at, 3); });
    m.on<Scored>([&](const Scored& scored) {
        state.add({.sprite = nullptr,
                   .origin = scored.at - Point{0, 22},
                   .life = points_time,
                   .velocity = {0, Fixed::ratio(-1, 2)},
                   .points = scored.points});
    });
}

void advance(Flourishes& state, const Body* player) {
    state.player_moved =
        player != nullptr ? player->box.feet() - std::exchange(state.player_feet, player->box.feet()) : Point{};
    for (Flourish& flourish : state.all) {
        if (++flourish.age > Ticks{} && flourish.rides) {
            flourish.origin = flourish.origin + state.player_moved;
        }
    }
    std::erase_if(state.all, [](const Flourish& flourish) { return flourish.age >= flourish.life; });
}

void draw_flourish(const Flourish& flourish, const Draw& draw, Point player_moved) {
    const Ticks age = std::max(flourish.age, Ticks{});
    const Fixed time = max(age.count - Fixed::nearest(1 - draw.blend.share), 0);
    const Vec2 flown = (flourish.velocity + Vec2{0, flourish.gravity * time / 2}) * time;
    const Point at = draw.blend.place(flourish.origin, flourish.rides ? player_moved : Point{}) + flown.round();
    if (flourish.sprite == nullptr) {
        const int alpha = std::min(255, 20 * (flourish.life - age).count);
        draw.canvas.text(Layer::effects, std::to_string(flourish.points), at,
                         {.color = Color::rgb(0xffe9a8).with_alpha(alpha), .align = Align::centre});
        return;
    }
    Style style = flourish.style;
    style.frame = flourish.sprite->frame_at(age);
    draw.canvas.sprite(Layer::effects, *flourish.sprite, at, style);
}

} // namespace

void wire_flourishes(Module& m) {
    auto& state = m.on_reset(
        [&](const Reset& reset) { return Flourishes{.random = m.random(reset), .player_feet = reset.level->start}; });
    wire_gunfire(m, state);
    wire_fireballs(m, state);
    wire_dust_and_glitter(m, state);

    m.on<Settled>([&](const Settled& world) { advance(state, world.player); });
    m.on<Draw>([&](const Draw& draw) {
        for (const Flourish& flourish : state.all) {
            draw_flourish(flourish, draw, state.player_moved);
        }
    });
}

} // namespace signalfire::effects
