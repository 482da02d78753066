// What the player has chosen, for the presentation modules that it concerns.
#pragma once

#include "core/bus/module.hpp"

namespace signalfire {

/// Published once the saved settings are known, and at each change.
struct SettingsChanged {
    int sound_percent = 80;
    int music_percent = 60;
    int shake_percent = 100;
    bool reduced_flashing = false;
    bool fullscreen = false;
    bool shield = false;
    int speed_percent = 100;
    bool rewind = true;
};
BOOST_DESCRIBE_STRUCT(SettingsChanged, (),
                      (sound_percent, music_percent, shake_percent, reduced_flashing, fullscreen, shield, speed_percent,
                       rewind))

/// The latest settings, kept up to date. They are the defaults until somebody publishes others.
inline const SettingsChanged& hear_settings(Module& m) {
    auto& settings = m.lasting<SettingsChanged>();
    m.on<SettingsChanged>([&](const SettingsChanged& changed) { settings = changed; });
    return settings;
}

/// What to call an action's key or pad button in a hint. Published for each action at the start, when it is rebound,
/// and when the player changes between keyboard and pad.
struct Bound {
    Name action; ///< A Button's name, `rewind` or `pause`.
    Name label;
};
BOOST_DESCRIBE_STRUCT(Bound, (), (action, label))

} // namespace signalfire
