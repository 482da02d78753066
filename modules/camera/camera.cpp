// The camera: follows the player, shakes on blasts, and tells View which part of the world to show.
#include "core/bus/module.hpp"
#include "core/events/combat.hpp"
#include "core/events/frame.hpp"
#include "core/events/lifecycle.hpp"
#include "core/events/settings.hpp"
#include "modules/camera/follow.hpp"

namespace signalfire::camera {
namespace {

struct State {
    Shot shot{};
    Fixed jolt{}; ///< The strongest of this tick.
    Fixed shake{};
    Degrees shake_angle{};
};

void jolt(State& state, Point at, Fixed strength) {
    if (screen.moved(state.shot.corner).grown(4 * tile_size).contains(at)) {
        state.jolt = max(state.jolt, strength);
    }
}

void advance(State& state, const Settled& world, const Tuning& tuning) {
    constexpr int nearly_opposite = 155;
    follow(state.shot, world, tuning);
    state.shake = max(state.shake * tuning.shake_decay, std::exchange(state.jolt, {}));
    state.shake_angle.value = (state.shake_angle.value + nearly_opposite) % 360;
}

Point corner(const State& state, Blend blend, int shake_percent) {
    const Vec2 shake = direction(state.shake_angle) * (state.shake * Fixed::ratio(shake_percent, 100));
    return kept_inside(blend.place(state.shot.corner, state.shot.moved) + shake.round(), state.shot.bounds);
}

} // namespace

void wire(Module& m) {
    const auto& tuning = m.tuning<Tuning>();
    const auto& settings = hear_settings(m);
    auto& state = m.on_reset([&](const Reset& reset) { return State{.shot = opening_shot(*reset.level, tuning)}; });
    m.spawns("camera_lock");

    m.on<Blasted>([&](const Blasted& blast) { jolt(state, blast.at, tuning.shake_per_blast); });
    m.on<Exploded>([&](const Exploded& explosion) { jolt(state, explosion.at, tuning.shake_per_explosion); });
    m.on<Damaged>([&](const Damaged& wound) {
        jolt(state, wound.at, wound.role == Role::player ? Fixed(tuning.shake_per_wound) : Fixed{});
    });
    m.on<Respawn>([&](const Respawn& respawn) { cut(state.shot, respawn.feet, tuning); });
    m.on<Rescued>([&](const Rescued& rescue) { cut(state.shot, rescue.feet, tuning); });
    m.on<Settled>([&](const Settled& world) { advance(state, world, tuning); });
    m.on<View>([&](const View& view) { view.corner = corner(state, view.blend, settings.shake_percent); });
}

} // namespace signalfire::camera
