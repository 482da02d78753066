// Game over: covers the screen, says how the run went and why it ended, and restarts the game with one Reset.
#include "core/bus/recent.hpp"
#include "core/events/bindings.hpp"
#include "core/events/combat.hpp"
#include "core/events/frame.hpp"
#include "core/events/mission.hpp"
#include "core/events/tick.hpp"
#include "modules/gameover/circles.hpp"
#include "modules/gameover/results.hpp"

namespace signalfire::gameover {
namespace {

struct Tuning {
    Seconds<0, 10> restart_time;
    CircleTuning circles;
};
BOOST_DESCRIBE_STRUCT(Tuning, (), (restart_time, circles))

struct State {
    bool demo = false;
    Random random{};
    Results results{};
    std::optional<Seq> game_over{};
};

bool asks_to_restart(const Controls& controls) {
    return controls.pressed.has(Button::jump) || controls.pressed.has(Button::up);
}

} // namespace

void wire(Module& m) {
    const auto& tuning = m.tuning<Tuning>();
    const auto& recent = m.recent();
    const auto& bindings = hear_bindings(m);
    const auto& disc = m.sprite("disc");
    const auto& restart = m.publisher<Reset>();
    auto& state = m.on_reset([&](const Reset& reset) { return State{reset.mode == Mode::demo, m.random(reset)}; });
    auto& circles = m.on_reset_from_previous<Circles>([](const Reset&, Circles previous) {
        previous.start_opening();
        return previous;
    });

    m.on<Died>([&](const Died& died) {
        if (died.role == Role::player) {
            state.results.epitaph = epitaph_for(recent.chain(m.cause()));
        }
    });
    m.on<GameOver>([&](const GameOver& over) {
        if (!state.demo) {
            state.game_over = m.cause();
            state.results.tallied.score = over.score;
            circles.start_closing(state.random);
        }
    });
    m.on<Tallied>([&](const Tallied& tallied) { state.results.tallied = tallied; });
    m.on<Settled>([&](const Settled& world) {
        circles.tick(tuning.circles);
        if (state.game_over && ++state.results.shown_for > tuning.restart_time && asks_to_restart(world.controls)) {
            restart({.reason = "game_over"}, *state.game_over);
        }
    });
    m.on<Draw>([&](const Draw& draw) {
        circles.draw(draw.canvas, disc);
        if (state.game_over) {
            const bool ready = state.results.shown_for >= tuning.restart_time;
            draw_results(draw.canvas, state.results, ready ? bindings.fill("Press {jump} to try again") : "");
        }
    });
}

} // namespace signalfire::gameover
