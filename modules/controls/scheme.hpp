// Scheme: which keys do what, on the keyboard and on the pad.
#pragma once

#include "core/config/tuning.hpp"
#include "core/events/menu.hpp"
#include "core/input/keys.hpp"

namespace signalfire::controls {

using Keys = std::vector<Name>;
using KeyMap = std::map<Action, Keys>;

inline constexpr auto all_actions = Enumerators<Action>::values;

constexpr Device device_of(const Name& key) {
    return is_on_pad(key) ? Device::pad : Device::keyboard;
}

/// Keys that the game keeps for itself: the overlays and fullscreen.
bool is_reserved(Name key);

/// A table of config/controls.toml, named for its device.
struct DefaultKeys {
    KeyMap keys;

    static DefaultKeys read(TuningReader& reader, std::string_view table);
};

/// The actions that the player has rebound. The others have their default keys.
struct Rebound {
    KeyMap keyboard{};
    KeyMap pad{};
};
BOOST_DESCRIBE_STRUCT(Rebound, (), (keyboard, pad))

/// Throws InputError for a key that its device does not have.
void check_keys(const Rebound& rebound);

struct Scheme {
    const DefaultKeys& keyboard;
    const DefaultKeys& pad;
    Rebound& rebound;

    const Keys& keys(Action action, Device device) const;
    bool does(Name key, Action action) const;

    /// Makes `key` the action's only one on its device. An action that thereby loses its last gets this one's old keys.
    void bind(Action action, Name key) const;
};

/// What to call a key on the screen: "SPACE", "LB".
std::string label_of(Name key);
std::string label_of(const Keys& keys);

} // namespace signalfire::controls
