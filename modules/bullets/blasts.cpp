#include "modules/bullets/bullets.hpp"

namespace signalfire::bullets {
namespace {

struct Blast {
    Blasted blasted;
    Seq cause;
};

struct Blasts {
    std::vector<Blast> coming{};
    std::vector<Blast> due{};
};

/// Walls shelter a body, unless the blast can see its centre or its nearest side.
bool reaches(const Blasted& blast, const Body& body, const Ground& ground) {
    const auto sees = [&](Point spot) {
        const Vec2 from = Vec2::of(blast.at);
        const Vec2 path = Vec2::of(spot - blast.at);
        const auto wall = ground.cast(from, path);
        return !wall || *wall >= entry_into(body.box, from, path).value_or(1);
    };
    const Point nearest = body.box.nearest_to(blast.at);
    return hurts(blast.team, body.team) && within(blast.at, nearest, blast.radius) &&
           (sees(body.box.centre()) || sees(nearest));
}

Hit hit_on(const Body& body, const Blasted& blast, const Tuning& tuning) {
    const Point at = body.box.centre();
    const Vec2 push{tuning.blast_push * sign(facing_toward(blast.at, at)), -tuning.blast_lift};
    const int amount = body.role == Role::player ? blast.amount_to_player.value_or(blast.amount) : blast.amount;
    return {body.id, blast.source, blast.source_kind, blast.weapon, amount, at, push};
}

} // namespace

void wire_blasts(Module& m, const Tuning& tuning) {
    const auto& hit = m.publisher<Hit>();
    auto& blasts = m.on_reset([](const Reset&) { return Blasts{}; });

    m.on<Blasted>([&](const Blasted& blasted) { blasts.coming.push_back({blasted, m.cause()}); });
    m.on<Strike>([&](const Strike& world) {
        for (const Blast& blast : blasts.due) {
            world.bodies.each_in(Box::around(blast.blasted.at, {1, 1}).grown(blast.blasted.radius),
                                 [&](const Body& body) {
                                     if (reaches(blast.blasted, body, world.ground)) {
                                         hit(hit_on(body, blast.blasted, tuning), blast.cause);
                                     }
                                 });
        }
    });
    m.on<Settled>([&](const Settled&) {
        blasts.due.swap(blasts.coming);
        blasts.coming.clear();
    });
}

} // namespace signalfire::bullets
