#include "core/draw/wording.hpp"
#include "core/events/mission.hpp"
#include "core/events/tick.hpp"
#include "modules/hud/hud.hpp"

namespace signalfire::hud {
namespace {

constexpr Box bar{170, 344, 300, 6};

struct BossBar {
    BossChanged boss{};
    int trail = 0; ///< In pixels. It lags behind the life, to show what the last hits took.

    int width() const { return boss.full_life > 0 ? (bar.width * boss.life + boss.full_life - 1) / boss.full_life : 0; }
};

} // namespace

void wire_boss_bar(Module& m, const Visibility& visible) {
    auto& state = m.on_reset([](const Reset&) { return BossBar{}; });

    m.on<BossChanged>([&](const BossChanged& changed) { state.boss = changed; });
    m.on<Settled>([&](const Settled&) { state.trail = std::max(state.width(), state.trail - 1); });
    m.on<Draw>([&](const Draw& draw) {
        if (!visible || state.boss.life <= 0) {
            return;
        }
        Canvas& canvas = draw.canvas;
        plate(canvas, {bar.x - 5, bar.y - 16, bar.width + 10, bar.height + 21});
        canvas.text(Layer::hud, capitals(spoken(state.boss.title)), {bar.x, bar.y - 12}, {.color = palette::bright});
        canvas.text(Layer::hud, "PHASE " + std::to_string(state.boss.phase), {bar.right(), bar.y - 12},
                    {.color = palette::dim, .align = Align::right});
        canvas.frame(Layer::hud, bar.grown(1), palette::dim.with_alpha(120));
        canvas.fill(Layer::hud, {bar.x, bar.y, state.trail, bar.height}, palette::amber);
        canvas.fill(Layer::hud, {bar.x, bar.y, state.width(), bar.height}, Color::rgb(0xd6343f));
        canvas.fill(Layer::hud, {bar.x, bar.y, state.width(), 2}, Color::rgb(0xff7a6b));
    });
}

} // namespace signalfire::hud
