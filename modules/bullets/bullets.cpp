// Bullets: flies whatever anybody has Fired, and turns shots and blasts into Hit.
#include "modules/bullets/bullets.hpp"

#include "core/draw/turning.hpp"
#include "core/events/frame.hpp"
#include "core/world/swarm.hpp"

namespace signalfire::bullets {
namespace {

/// Bullets are kept by the band of the map's rows from which they were fired. In a large fight, those that fly one
/// after another then look at the same tiles and bodies, which are still in the processor's cache.
using Bands = std::array<Swarm<Bullet>, 8>;

std::size_t band_at(Point muzzle) {
    constexpr std::size_t band_height = 1024;
    return static_cast<std::size_t>(muzzle.y) / band_height % std::tuple_size_v<Bands>;
}

void fly_all(Swarm<Bullet>& bullets, const World& world, const Tuning& tuning, const Strikes& strikes) {
    for (std::size_t i = 0; i < bullets.size();) {
        if (fly(bullets[i], world, tuning, strikes)) {
            ++i;
        } else {
            bullets[i] = bullets.back();
            bullets.pop_back();
        }
    }
}

void draw_bullet(const Bullet& bullet, const Draw& draw) {
    constexpr int margin = 32;
    const Vec2 velocity = bullet.shot.velocity;
    const Point at = draw.blend.place(bullet.position.round(), velocity.round());
    if (!draw.canvas.view().grown(margin).contains(at)) {
        return;
    }
    const Sprite& sprite = draw.canvas.atlas().sprite(bullet.shot.sprite.view());
    const bool points_the_way = sprite.size.width > 2 * sprite.size.height;
    draw.canvas.sprite(Layer::bullets, sprite, at,
                       {.frame = sprite.frame_at(bullet.age), .degrees = points_the_way ? degrees_of(velocity) : 0});
}

} // namespace

void wire(Module& m) {
    const auto& tuning = m.tuning<Tuning>();
    const auto& strikes = m.keep(Strikes{m.publisher<Hit>(), m.publisher<Impacted>(), m.publisher<Blasted>()});
    auto& bands = m.on_reset([](const Reset&) { return Bands{}; });

    m.on<Fired>([&](const Fired& shot) { bands[band_at(shot.at)].push_back({Vec2::of(shot.at), shot, m.cause()}); });
    m.on<Strike>([&](const Strike& world) {
        for (Swarm<Bullet>& bullets : bands) {
            fly_all(bullets, world, tuning, strikes);
        }
    });
    m.on<Draw>([&](const Draw& draw) {
        for (const Swarm<Bullet>& bullets : bands) {
            for (const Bullet& bullet : bullets) {
                draw_bullet(bullet, draw);
            }
        }
    });
    wire_blasts(m, tuning);
}

} // namespace signalfire::bullets
