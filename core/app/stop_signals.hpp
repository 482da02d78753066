// Ctrl-C and `kill` end the game between two ticks, so that its trace is whole.
#pragma once

namespace signalfire {

/// Holds those signals back for stop_requested(). Call it before any thread is started.
void defer_stop_signals();

bool stop_requested();

} // namespace signalfire
