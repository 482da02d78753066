// The wave counter, the banners, and the light in which an enemy arrives.
#include "core/draw/palette.hpp"
#include "core/events/frame.hpp"
#include "modules/endless/waves.hpp"

namespace signalfire::endless {
namespace {

void draw_arrival(Canvas& canvas, const Sprite& glow, const Arrival& arrival, const Tuning& tuning) {
    const Fixed left = min(Fixed::ratio(arrival.wait.left().count, tuning.arrival_time.count), 1);
    const Point centre = arrival.feet - Point{0, 12};
    canvas.sprite(Layer::bullets, glow, centre,
                  {.tint = palette::danger, .additive = true, .scale = 2 - left.to_float()});
    canvas.frame(Layer::bullets, Box::around(centre, {16, 24}).grown((left * 14).round()), palette::danger);
    canvas.text(Layer::bullets, "!", centre - Point{0, 4}, {.align = Align::centre});
}

void draw_counter(Canvas& canvas, const Sprite& skull, const State& state) {
    const std::string wave = "WAVE " + std::to_string(state.wave);
    const std::string left = std::to_string(state.left());
    const int width = canvas.measure(wave).width + canvas.measure(left).width + 40;
    const Box box{(screen.width - width) / 2, 4, width, 20};
    canvas.panel(Layer::hud, box);
    canvas.text(Layer::hud, wave, {box.x + 8, box.y + 6}, {.color = palette::amber});
    canvas.sprite(Layer::hud, skull, {box.right() - canvas.measure(left).width - 17, box.centre().y});
    canvas.text(Layer::hud, left, {box.right() - 8, box.y + 6}, {.align = Align::right});
}

void draw_banner(Canvas& canvas, const State& state) {
    constexpr int shown_ticks = 100;
    constexpr int fade_a_tick = 12;
    const int alpha = std::min((shown_ticks - std::min(state.since_news.count, shown_ticks)) * fade_a_tick, 255);
    if (alpha > 0) {
        canvas.text(Layer::hud, "WAVE " + std::to_string(state.wave) + (state.cleared ? " CLEAR" : ""),
                    {screen.width / 2, 52},
                    {.color = (state.cleared ? Color{} : palette::amber).with_alpha(alpha),
                     .align = Align::centre,
                     .big = true});
    }
}

} // namespace

void wire_display(Module& m, const State& state, const Tuning& tuning) {
    const auto& glow = m.sprite("glow");
    const auto& skull = m.sprite("icon_skull");
    m.on<Draw>([&](const Draw& draw) {
        for (const Arrival& arrival : state.arrivals) {
            draw_arrival(draw.canvas, glow, arrival, tuning);
        }
        if (state.wave > 0) {
            draw_counter(draw.canvas, skull, state);
            draw_banner(draw.canvas, state);
        }
    });
}

} // namespace signalfire::endless
