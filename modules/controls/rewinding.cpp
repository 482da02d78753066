#include "core/events/frame.hpp"
#include "core/events/settings.hpp"
#include "core/events/tick.hpp"
#include "modules/controls/controls.hpp"

namespace signalfire::controls {
namespace {

struct Tape {
    Ticks rewound{}; ///< Since the key went down.
    bool at_start = false;
};

void draw_tape(Canvas& canvas, const Sprite& icon, const Tape& tape) {
    constexpr Color ice = Color::rgb(0x8fe3ff);
    canvas.fill(Layer::menu, screen, Color::rgb(0x1f3f7a).with_alpha(70));
    for (int band = 0; band < 3 && !canvas.reduced_flashing() && !tape.at_start; ++band) {
        const int y = screen.height - (tape.rewound.count * (band + 1) + band * 131) % screen.height;
        canvas.fill(Layer::menu, {0, y, screen.width, 1 + band}, ice.with_alpha(40));
    }
    const Box plate = Box::around({screen.width / 2, 64}, {132, 26});
    const int tenths = tape.rewound.count * 10 / ticks_per_second;
    canvas.panel(Layer::menu, plate);
    canvas.sprite(Layer::menu, icon, {plate.x + 16, plate.centre().y});
    canvas.text(Layer::menu, tape.at_start ? "NO FURTHER" : "REWIND", {plate.x + 28, plate.y + 9}, {.color = ice});
    canvas.text(Layer::menu, std::to_string(tenths / 10) + "." + std::to_string(tenths % 10) + "s",
                {plate.right() - 10, plate.y + 9}, {.align = Align::right});
}

} // namespace

void wire_rewinding(Module& m, const Tuning& tuning, const Scheme& scheme, const Hands& hands) {
    const auto& rewind = m.publisher<Rewind>();
    const auto& settings = hear_settings(m);
    const auto& icon = m.sprite("icon_rewind");
    auto& tape = m.lasting<Tape>();
    const auto& rewinding = m.keep([&] { return settings.rewind && hands.hold(Action::rewind, scheme); });

    m.on<Settled>([&](const Settled&) {
        if (rewinding()) {
            // The tick that follows a Rewind runs forwards, so one more has to be taken back.
            rewind({.ticks = Ticks{tuning.rewind_speed + 1}});
        } else {
            tape = {};
        }
    });
    m.on<Rewind>([&](const Rewind& done) {
        const int gained = std::max(0, done.ticks.value_or(Ticks{}).count - 1);
        tape = {tape.rewound + Ticks{gained}, gained == 0};
    });
    m.on<Draw>([&](const Draw& draw) {
        if (rewinding()) {
            draw_tape(draw.canvas, icon, tape);
        }
    });
}

} // namespace signalfire::controls
