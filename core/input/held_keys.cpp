#include "core/input/held_keys.hpp"

namespace signalfire {
namespace {

// A stick acts from the first tilt, and stops below the second. The gap keeps a stick on the edge from chattering.
constexpr int tilt_to_press = 40;
constexpr int tilt_to_release = 30;
// The same for a direction's share of the other axis, in percent: eight sectors, with the diagonals a little narrower.
constexpr int share_to_press = 55;
constexpr int share_to_release = 45;

using Layout = std::array<Name, most_pad_buttons>;

// Linux numbers the buttons differently for each driver. These go by place: "pad a" is the lowest of the four.
// clang-format off
constexpr Layout xbox{"pad a", "pad b", "pad x", "pad y", "pad lb", "pad rb", "pad back", "pad start"};
constexpr Layout xbox_bluetooth{"pad a", "pad b", "", "pad x", "pad y", "", "pad lb", "pad rb", "", "",
                                "pad back", "pad start"};
constexpr Layout sony{"pad a", "pad b", "pad y", "pad x", "pad lb", "pad rb", "pad lt", "pad rt",
                      "pad back", "pad start", "", "", "", "pad up", "pad down", "pad left", "pad right"};
constexpr Layout nintendo{"pad a", "pad b", "pad y", "pad x", "", "pad lb", "pad rb", "pad lt", "pad rt",
                          "pad back", "pad start"};
// clang-format on

const Layout& layout_of(const PadReading& pad) {
    switch (pad.vendor) {
    case 0x045e:
        return pad.button_count >= 15 ? xbox_bluetooth : xbox;
    case 0x054c:
        return sony;
    case 0x057e:
        return nintendo;
    default:
        return xbox;
    }
}

} // namespace

void HeldKeys::set(Name key, bool down) {
    if (down == is_down(key)) {
        return;
    }
    if (down) {
        down_.push_back(key);
    } else {
        std::erase(down_, key);
    }
    changes_.push_back({key, down});
}

void HeldKeys::set_pads(std::span<const PadReading> pads) {
    down_on_pads_.clear();
    for (const PadReading& pad : pads) {
        read(pad);
    }
    for (const Name& key : pad_keys) {
        set(key, std::ranges::find(down_on_pads_, key) != down_on_pads_.end());
    }
}

void HeldKeys::release_keyboard() {
    for (const Name& key : keyboard_keys) {
        set(key, false);
    }
}

void HeldKeys::read(const PadReading& pad) {
    const Layout& layout = layout_of(pad);
    for (std::size_t button = 0; button < most_pad_buttons; ++button) {
        if (pad.buttons[button]) {
            down_on_pads_.push_back(layout[button].empty() ? pad_keys[button] : layout[button]);
        }
    }
    read_axis("pad stick left", -pad.stick.x, pad.stick.y);
    read_axis("pad stick right", pad.stick.x, pad.stick.y);
    read_axis("pad stick up", -pad.stick.y, pad.stick.x);
    read_axis("pad stick down", pad.stick.y, pad.stick.x);
    read_axis("pad left", -pad.cross.x);
    read_axis("pad right", pad.cross.x);
    read_axis("pad up", -pad.cross.y);
    read_axis("pad down", pad.cross.y);
    read_axis("pad lt", pad.left_trigger);
    read_axis("pad rt", pad.right_trigger);
}

void HeldKeys::read_axis(Name key, int along, int across) {
    const bool held = is_down(key);
    if (along >= (held ? tilt_to_release : tilt_to_press) &&
        100 * along >= std::abs(across) * (held ? share_to_release : share_to_press)) {
        down_on_pads_.push_back(key);
    }
}

} // namespace signalfire
