// The parts of the HUD, each in a file of its own.
#pragma once

#include "core/bus/module.hpp"
#include "core/config/units.hpp"
#include "core/draw/palette.hpp"
#include "core/events/frame.hpp"

namespace signalfire::hud {

struct Tuning {
    Seconds<0, 60> title_time;
    Seconds<0, 60> hint_time;
    Seconds<0, 60> notice_time;
};
BOOST_DESCRIBE_STRUCT(Tuning, (), (title_time, hint_time, notice_time))

/// Whether the HUD is on the screen. It is not in a demo, nor while the screen is blank.
struct Visibility {
    bool demo = false;
    bool blank = false;

    explicit operator bool() const { return !demo && !blank; }
};

/// A dark plate with clipped corners, which keeps text readable over any scenery.
void plate(Canvas& canvas, const Box& box);

/// Life, lives, weapon, keycards, score and time.
void wire_status(Module& m, const Visibility& visible);
/// The goals that are left, and an arrow to the nearest.
void wire_objective(Module& m, const Visibility& visible);
void wire_boss_bar(Module& m, const Visibility& visible);
/// The stage's title, hints and notices.
void wire_messages(Module& m, const Visibility& visible, const Tuning& tuning);
/// F1.
void wire_hitboxes(Module& m, const Visibility& visible);

} // namespace signalfire::hud
