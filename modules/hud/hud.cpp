// The HUD: all that it shows, it has heard. It also blanks the screen before a respawn.
#include "modules/hud/hud.hpp"

#include "core/events/lifecycle.hpp"

namespace signalfire::hud {

void plate(Canvas& canvas, const Box& box) {
    constexpr Color backing = palette::shade.with_alpha(150);
    canvas.fill(Layer::hud, {box.x + 1, box.y, box.width - 2, 1}, backing);
    canvas.fill(Layer::hud, {box.x, box.y + 1, box.width, box.height - 2}, backing);
    canvas.fill(Layer::hud, {box.x + 1, box.bottom() - 1, box.width - 2, 1}, backing);
}

void wire(Module& m) {
    const auto& tuning = m.tuning<Tuning>();
    auto& visible = m.on_reset([](const Reset& reset) { return Visibility{.demo = reset.mode == Mode::demo}; });

    m.on<BlackedOut>([&](const BlackedOut&) { visible.blank = true; });
    m.on<Respawn>([&](const Respawn&) { visible.blank = false; });
    m.on<Draw>([&](const Draw& draw) {
        if (visible.blank) {
            draw.canvas.fill(Layer::overlay, screen, Color::rgb(0x000000));
        }
    });

    wire_status(m, visible);
    wire_objective(m, visible);
    wire_boss_bar(m, visible);
    wire_messages(m, visible, tuning);
    wire_hitboxes(m, visible);
}

} // namespace signalfire::hud
