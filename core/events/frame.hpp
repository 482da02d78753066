// The three phases of a displayed frame, in order. They come whether the game is paused or not.
#pragma once

#include "core/audio/mixer.hpp"
#include "core/bus/event.hpp"
#include "core/draw/canvas.hpp"

namespace signalfire {

/// A key has gone down or up. Keys have lower-case names (core/input/keys.hpp): "a", "space", "f1", "pad a".
struct KeyChange {
    Name key;
    bool down = false;
};

/// What the outside world has done since the frame before.
struct Frame {
    static constexpr auto event_class = EventClass::phase;
    static constexpr auto only_for = ModuleKind::presentation;
    Mixer& mixer;
    Box view = screen;                 ///< The part of the world that the frame before showed.
    std::span<const KeyChange> keys{}; ///< In order. Losing the focus releases every key.
    float seconds = 0;                 ///< Real time.
    bool focused = true;
    bool paused = false;
    int pads = 0; ///< How many are plugged in.

    bool pressed(Name key) const {
        return std::ranges::any_of(keys, [&](const KeyChange& change) { return change.down && change.key == key; });
    }
};

/// How far the frame lies between the tick before (0) and the latest (1).
struct Blend {
    float share = 1;

    /// Where to draw a thing that is at `now` and has just moved by `moved`.
    Point place(Point now, Point moved) const { return now - (Vec2::of(moved) * Fixed::nearest(1 - share)).round(); }
};

/// The camera says which part of the world is shown. Changes no state.
struct View {
    static constexpr auto event_class = EventClass::phase;
    static constexpr auto only_for = ModuleKind::presentation;
    Blend blend;
    Point& corner; ///< The pixel of the world at the top left of the screen.
};

/// Each module draws what it owns. Changes no state.
struct Draw {
    static constexpr auto event_class = EventClass::phase;
    Canvas& canvas;
    Blend blend;
    Ticks time; ///< Since the Reset, for animations that only loop.
};

} // namespace signalfire
