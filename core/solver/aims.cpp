#include "core/solver/aims.hpp"

namespace signalfire::solver {

void Aims::add_toward(const Box& mark, Point muzzle, int range, int slack) {
    for (const Aim aim : all_aims) {
        if (!has(aim) && entry_into(mark.grown(slack), Vec2::of(muzzle), Vec2::of(aim) * range)) {
            bits_.set(bit(aim));
        }
    }
}

bool strikes(const Ground& ground, Point muzzle, Point path, const Box& mark) {
    const Vec2 from = Vec2::of(muzzle);
    const auto entry = entry_into(mark.grown(1), from, Vec2::of(path));
    return entry && ground.cast(from, Vec2::of(path)).value_or(1) >= *entry;
}

Aims aims_at_bodies(const World& world) {
    // No further than a person could see on the screen.
    constexpr Size view{560, 340};
    const Point muzzle = muzzle_of(world.player->box);
    const int slack = 12 + 3 * magnitude(world.player->velocity.y).round();
    Aims aims;
    world.bodies.each_in(Box::around(muzzle, view), [&](const Body& body) {
        const auto sees = [&](Point spot) { return strikes(world.ground, muzzle, spot - muzzle, body.box); };
        if (hurts(Team::player, body.team) && (sees(body.box.nearest_to(muzzle)) || sees(body.box.centre()))) {
            aims.add_toward(body.box, muzzle, view.width / 2, slack);
        }
    });
    return aims;
}

} // namespace signalfire::solver
