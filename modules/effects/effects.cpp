// Effects: explosions, smoke, impacts and debris. They are only for show.
#include "core/events/combat.hpp"
#include "core/events/tick.hpp"
#include "core/world/swarm.hpp"
#include "modules/effects/debris.hpp"
#include "modules/effects/flourishes.hpp"
#include "modules/effects/puffs.hpp"

namespace signalfire::effects {
namespace {

constexpr std::size_t most_debris = 512;

struct FireColors {
    Paint a, b, c, d, e;
};
BOOST_DESCRIBE_STRUCT(FireColors, (), (a, b, c, d, e))

struct ExplosionTuning {
    PuffTuning puff;
    FireColors colors;
};
BOOST_DESCRIBE_STRUCT(ExplosionTuning, (), (puff, colors))

struct SmokeTuning {
    PuffTuning puff;
};
BOOST_DESCRIBE_STRUCT(SmokeTuning, (), (puff))

struct ImpactTuning {
    PuffTuning puff;
    Paint player_color;
    Paint enemy_color;
};
BOOST_DESCRIBE_STRUCT(ImpactTuning, (), (puff, player_color, enemy_color))

struct Tuning {
    ExplosionTuning explosion;
    SmokeTuning smoke;
    ImpactTuning impact;
    DebrisTuning debris;
};
BOOST_DESCRIBE_STRUCT(Tuning, (), (explosion, smoke, impact, debris))

struct State {
    Random random{};
    Ticks now{}; ///< The tick that is running. What is born in it is drawn at age 0.
    Puffs fire{};
    Puffs smoke{};
    Puffs impacts{};
    Swarm<Debris> debris{};
};

Vec2 any_way(Random& random, Fixed fastest) {
    const Vec2 way = direction({random.between(0, 359)});
    return way * random.between(Fixed{}, fastest);
}

void explode(State& state, const Exploded& explosion, const Tuning& tuning) {
    const auto& [puff, colors] = tuning.explosion;
    const std::array<Color, 5> palette{colors.a, colors.b, colors.c, colors.d, colors.e};
    const Box box = Box::around(explosion.at, {explosion.width, explosion.height});
    Random& random = state.random;
    for (int i = 0; i < puff.count; ++i) {
        state.fire.add({{random.between(box.x, box.right()), random.between(box.y, box.bottom())},
                        any_way(random, puff.speed),
                        palette[random.below(palette.size())],
                        state.now});
    }
    for (int i = 0; i < tuning.debris.count; ++i) {
        state.debris.push_back(throw_debris(explosion.at, random, tuning.debris));
    }
    if (state.debris.size() > most_debris) {
        state.debris.erase(state.debris.begin(), state.debris.end() - most_debris);
    }
}

void splash(State& state, const Impacted& impact, const ImpactTuning& tuning) {
    const Color color = impact.team == Team::player ? tuning.player_color : tuning.enemy_color;
    for (int i = 0; i < tuning.puff.count; ++i) {
        state.impacts.add({impact.at, any_way(state.random, tuning.puff.speed), color, state.now});
    }
}

void puff_smoke(State& state, Point at, const PuffTuning& tuning) {
    for (int i = 0; i < tuning.count; ++i) {
        const auto grey = static_cast<std::uint8_t>(state.random.bits());
        state.smoke.add({at, {0, -state.random.between(Fixed{}, tuning.speed)}, {grey, grey, grey}, state.now});
    }
}

void advance(State& state, const TileGrid& tiles, const Tuning& tuning) {
    for (Debris& piece : state.debris) {
        tumble(piece, tiles, tuning.debris);
        piece.life.tick();
        if (piece.next_puff.tick() && piece.life.left() > tuning.debris.smokeless_time) {
            piece.next_puff.start(state.random.between(tuning.debris.quickest_puff, tuning.debris.slowest_puff));
            puff_smoke(state, piece.position.floor(), tuning.smoke.puff);
        }
    }
    std::erase_if(state.debris, [](const Debris& piece) { return !piece.life.running(); });
    state.fire.expire(state.now, tuning.explosion.puff);
    state.smoke.expire(state.now, tuning.smoke.puff);
    state.impacts.expire(state.now, tuning.impact.puff);
    ++state.now;
}

} // namespace

void wire(Module& m) {
    const auto& tuning = m.tuning<Tuning>();
    const auto& glow = m.sprite("glow");
    const auto& scrap = m.sprite("debris");
    auto& state = m.on_reset([&](const Reset& reset) { return State{.random = m.random(reset)}; });

    m.on<Exploded>([&](const Exploded& explosion) { explode(state, explosion, tuning); });
    m.on<Impacted>([&](const Impacted& impact) { splash(state, impact, tuning.impact); });
    m.on<Settled>([&](const Settled& world) { advance(state, world.ground.tiles, tuning); });
    m.on<Draw>([&](const Draw& draw) {
        const Ticks last_tick = state.now - Ticks{1};
        for (const Debris& piece : state.debris) {
            const Point at = draw.blend.place(piece.position.floor() - Point{0, 2}, piece.moved);
            draw.canvas.sprite(
                Layer::effects, scrap, at,
                {.frame = piece.shape, .degrees = static_cast<float>(90 * (piece.position.x.floor() / 8 % 4))});
        }
        state.smoke.draw(draw, glow, last_tick, tuning.smoke.puff);
        state.fire.draw(draw, glow, last_tick, tuning.explosion.puff, draw.canvas.reduced_flashing());
        state.impacts.draw(draw, glow, last_tick, tuning.impact.puff);
    });
    wire_flourishes(m);
}

} // namespace signalfire::effects
