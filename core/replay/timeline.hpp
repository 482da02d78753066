// The strip at the bottom of the replay viewer: the time, the speed, and a bar that is marked with deaths.
#pragma once

#include "core/replay/transport.hpp"

namespace signalfire {

void draw_timeline(Canvas& canvas, const Transport& transport, std::int64_t now);

} // namespace signalfire
