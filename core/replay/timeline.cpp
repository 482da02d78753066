#include "core/replay/timeline.hpp"

#include "core/draw/wording.hpp"

#include <fmt/core.h>

namespace signalfire {
namespace {

constexpr Layer layer = Layer::menu;
constexpr Color backing = Color::rgb(0x0b0e1a).with_alpha(215);
constexpr Color ahead = Color::rgb(0x3a4466);
constexpr Color behind = Color::rgb(0xffc857);
constexpr Color death = Color::rgb(0xff5a5a);
constexpr Color difference = Color::rgb(0x6fe3ff);
constexpr Color dim = Color::rgb(0x9aa5c4);

constexpr Box strip{0, screen.height - 24, screen.width, 24};

int place_of(std::int64_t tick, const Landmarks& landmarks) {
    return timeline_bar.x + static_cast<int>(tick * (timeline_bar.width - 1) / landmarks.length);
}

/// A cross for each death, and a flag where the games part.
void draw_landmarks(Canvas& canvas, const Landmarks& landmarks) {
    const int top = timeline_bar.y - 8;
    for (int drawn = -1; const std::int64_t tick : landmarks.deaths) {
        const int x = place_of(tick, landmarks);
        if (std::exchange(drawn, x) == x) {
            continue;
        }
        for (int along = -2; along <= 2; ++along) {
            canvas.fill(layer, {x + along, top + 2 + along, 1, 1}, death);
            canvas.fill(layer, {x - along, top + 2 + along, 1, 1}, death);
        }
        canvas.fill(layer, {x, timeline_bar.y - 1, 1, timeline_bar.height + 2}, death);
    }
    if (landmarks.parting) {
        const int x = place_of(*landmarks.parting, landmarks);
        canvas.fill(layer, {x, top, 1, timeline_bar.bottom() + 1 - top}, difference);
        canvas.fill(layer, {x, top, 6, 4}, difference);
    }
}

void draw_help(Canvas& canvas) {
    constexpr std::string_view help =
        "SPACE pause   , . step   LEFT RIGHT seek   UP DOWN speed   PGUP PGDN deaths   ESC quit";
    const int height = canvas.measure(help).height + 4;
    canvas.fill(layer, {0, strip.y - height, screen.width, height}, backing);
    canvas.text(layer, help, {screen.centre().x, strip.y - height + 3}, {.color = dim, .align = Align::centre});
}

} // namespace

void draw_timeline(Canvas& canvas, const Transport& transport, std::int64_t now) {
    const Landmarks& landmarks = transport.landmarks();
    const bool ended = now == landmarks.length;
    const int head = place_of(now, landmarks);
    canvas.fill(layer, strip, backing);
    canvas.fill(layer, timeline_bar, ahead);
    canvas.fill(layer, {timeline_bar.x, timeline_bar.y, head - timeline_bar.x, timeline_bar.height}, behind);
    draw_landmarks(canvas, landmarks);
    canvas.fill(layer, {head - 1, timeline_bar.y - 3, 3, timeline_bar.height + 6}, {});

    const auto clock = [](std::int64_t tick) { return clock_text({static_cast<int>(tick)}); };
    const std::string pace = ended ? "END" : transport.paused() ? "PAUSED" : "REPLAY";
    const int top = timeline_bar.centre().y - canvas.measure(pace).height / 2;
    canvas.text(layer, fmt::format("{} {}x", pace, transport.speed()), {6, top}, {.color = behind});
    canvas.text(layer,
                transport.paused() ? fmt::format("tick {}", now - 1) : clock(now) + " / " + clock(landmarks.length),
                {screen.width - 6, top}, {.align = Align::right});
    if (transport.shows_help() || ended) {
        draw_help(canvas);
    }
}

} // namespace signalfire
