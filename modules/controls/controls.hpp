// What the parts of the controls share.
#pragma once

#include "core/bus/module.hpp"
#include "core/config/units.hpp"
#include "modules/controls/scheme.hpp"

namespace signalfire::controls {

struct Tuning {
    Count<1, 8> rewind_speed;
    Seconds<0.05, 2> repeat_delay;
    Seconds<0.02, 2> repeat_interval;
    DefaultKeys keyboard;
    DefaultKeys pad;
};
BOOST_DESCRIBE_STRUCT(Tuning, (), (rewind_speed, repeat_delay, repeat_interval, keyboard, pad))

/// The player's hands.
struct Hands {
    Keys down{}; ///< The keys that count in play.
    bool in_menu = false;
    bool in_play = false; ///< The run is the player's own, and not a demo.

    bool hold(Action action, const Scheme& scheme) const {
        return in_play && !in_menu && std::ranges::any_of(down, [&](Name key) { return scheme.does(key, action); });
    }
};

/// Keys as gestures in the menus, rebinding, and the labels of keys.
void wire_gestures(Module& m, const Tuning& tuning, const Scheme& scheme, const Hands& hands);

/// Running the game backwards while `rewind` is held.
void wire_rewinding(Module& m, const Tuning& tuning, const Scheme& scheme, const Hands& hands);

} // namespace signalfire::controls
