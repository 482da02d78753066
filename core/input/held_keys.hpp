// HeldKeys: turns what the keyboard and the pads report into each frame's presses and releases.
#pragma once

#include "core/events/frame.hpp"
#include "core/input/keys.hpp"

#include <bitset>

namespace signalfire {

/// A pad as the system reports it. Axes run from -100 (left, up, trigger at rest) to 100.
struct PadReading {
    unsigned vendor = 0;
    unsigned button_count = 0;
    std::bitset<most_pad_buttons> buttons{};
    Point stick{};
    Point cross{};
    int left_trigger = 0;
    int right_trigger = 0;
};

class HeldKeys {
public:
    /// Forgets the changes of the frame before.
    void next_frame() { changes_.clear(); }
    std::span<const KeyChange> changes() const { return changes_; }

    /// Repeats, and releases of keys that are not down, change nothing.
    void set(Name key, bool down);

    /// All the pads there are, which act as one. What an unplugged pad held is released.
    void set_pads(std::span<const PadReading> pads);

    /// For when the focus or the window goes, since the real releases will go elsewhere.
    void release_keyboard();

private:
    bool is_down(Name key) const { return std::ranges::find(down_, key) != down_.end(); }
    void read(const PadReading& pad);
    void read_axis(Name key, int along, int across = 0);

    std::vector<Name> down_;
    std::vector<Name> down_on_pads_;
    std::vector<KeyChange> changes_;
};

} // namespace signalfire
