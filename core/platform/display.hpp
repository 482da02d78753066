// What can be learned of the display before SFML touches it. Without one, SFML aborts the process.
#pragma once

#include <optional>

namespace signalfire {

/// The display's frames a second, or nothing if there is no display.
std::optional<int> refresh_rate();

} // namespace signalfire
