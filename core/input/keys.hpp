// The names of all keys. A pad's buttons and directions are keys too, named as on an Xbox pad.
#pragma once

#include "core/text/name.hpp"

namespace signalfire {

// clang-format off
/// In the order of sf::Keyboard::Key.
inline constexpr auto keyboard_keys = std::to_array<Name>({
    "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q", "r", "s", "t", "u", "v", "w",
    "x", "y", "z", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "escape", "left ctrl", "left shift", "left alt",
    "left super", "right ctrl", "right shift", "right alt", "right super", "menu", "[", "]", ";", "comma", ".", "'",
    "/", "\\", "`", "=", "-", "space", "enter", "backspace", "tab", "page up", "page down", "end", "home", "insert",
    "delete", "num +", "num -", "num *", "num /", "left", "right", "up", "down", "num 0", "num 1", "num 2", "num 3",
    "num 4", "num 5", "num 6", "num 7", "num 8", "num 9", "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10",
    "f11", "f12", "f13", "f14", "f15", "pause"});

/// The numbers are for buttons that a pad's layout does not name, counted from 1.
inline constexpr auto pad_keys = std::to_array<Name>({
    "pad 1", "pad 2", "pad 3", "pad 4", "pad 5", "pad 6", "pad 7", "pad 8", "pad 9", "pad 10", "pad 11", "pad 12",
    "pad 13", "pad 14", "pad 15", "pad 16", "pad 17", "pad 18", "pad 19", "pad 20",
    "pad a", "pad b", "pad x", "pad y", "pad lb", "pad rb", "pad lt", "pad rt", "pad back", "pad start",
    "pad left", "pad right", "pad up", "pad down",
    "pad stick left", "pad stick right", "pad stick up", "pad stick down"});
// clang-format on

inline constexpr std::size_t most_pad_buttons = 20;
inline constexpr std::string_view pad_prefix = "pad ";

constexpr bool is_on_pad(const Name& key) {
    return key.view().starts_with(pad_prefix);
}

} // namespace signalfire
