// One frame of 10,000 particles, from their update to their quads, beside a linked list with one allocation each.
#include "core/app/setup.hpp"
#include "modules/effects/puffs.hpp"

#include <benchmark/benchmark.h>

#include <list>

namespace signalfire {
namespace {

constexpr int life = 50;
constexpr int born_a_tick = 200;
constexpr int size = 11;

std::vector<effects::Puff> births() {
    Random random(1);
    std::vector<effects::Puff> puffs(born_a_tick);
    for (effects::Puff& puff : puffs) {
        puff = {{random.between(0, screen.width), random.between(50, screen.height)},
                {0, -random.between(Fixed{}, Fixed(1))},
                {},
                {}};
    }
    return puffs;
}

void puffs(benchmark::State& state) {
    Canvas canvas(load_atlas());
    const Sprite& glow = canvas.atlas().sprite("glow");
    const effects::PuffTuning tuning{{1}, {size}, {{life}}, {64}, {}};
    auto newborn = births();
    effects::Puffs all;
    Ticks now;
    for ([[maybe_unused]] const auto turn : state) {
        for (effects::Puff& puff : newborn) {
            puff.born = now;
            all.add(puff);
        }
        all.expire(now, tuning);
        canvas.begin({});
        all.draw({canvas, {0.5}, now}, glow, now, tuning);
        ++now;
    }
    state.counters["alive"] = static_cast<double>(canvas.quads(Layer::effects).size());
}

struct Particle {
    float x, y, velocity_x, velocity_y;
    Color color;
    int life_left;
};

void linked_list(benchmark::State& state) {
    Canvas canvas(load_atlas());
    const Sprite& glow = canvas.atlas().sprite("glow");
    const auto newborn = births();
    std::list<Particle> all;
    for ([[maybe_unused]] const auto turn : state) {
        for (auto particle = all.begin(); particle != all.end();) {
            particle->x += particle->velocity_x;
            particle->y += particle->velocity_y;
            --particle->color.alpha;
            particle = --particle->life_left == 0 ? all.erase(particle) : std::next(particle);
        }
        for (const auto& [origin, velocity, color, born] : newborn) {
            all.push_back({static_cast<float>(origin.x), static_cast<float>(origin.y), velocity.x.to_float(),
                           velocity.y.to_float(), color.with_alpha(64), life});
        }
        canvas.begin({});
        for (const Particle& particle : all) {
            canvas.sprite(Layer::effects, glow, {static_cast<int>(particle.x), static_cast<int>(particle.y)},
                          {.tint = particle.color, .additive = true, .scale = size / 32.0F});
        }
    }
    state.counters["alive"] = static_cast<double>(canvas.quads(Layer::effects).size());
}

BENCHMARK(puffs)->Unit(benchmark::kMicrosecond);
BENCHMARK(linked_list)->Unit(benchmark::kMicrosecond);

} // namespace
} // namespace signalfire
