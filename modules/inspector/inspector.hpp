// What the inspector's two files share.
#pragma once

#include "core/bus/module.hpp"
#include "core/draw/canvas.hpp"

namespace signalfire::inspector {

inline constexpr int line_height = 10;
inline constexpr int margin = 4;
inline constexpr Color backing = Color::rgb(0x07060f).with_alpha(215);

/// Shows what came of reloading a file, whether the inspector is open or not.
void wire_notices(Module& m);

} // namespace signalfire::inspector
