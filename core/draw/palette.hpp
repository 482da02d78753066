// The colours that mean the same wherever a module draws them.
#pragma once

#include "core/draw/color.hpp"

namespace signalfire::palette {

inline constexpr Color bright = Color::rgb(0xf4f1e6); ///< Text.
inline constexpr Color dim = Color::rgb(0xa9b1cc);    ///< Text that matters less.
inline constexpr Color amber = Color::rgb(0xffc857);  ///< Scores, and what to take note of.
inline constexpr Color danger = Color::rgb(0xff4f7b); ///< Where harm is about to come.
inline constexpr Color shade = Color::rgb(0x07060f);  ///< Behind text.

} // namespace signalfire::palette
