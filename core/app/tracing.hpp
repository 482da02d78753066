// Tracing: a game's Recorder, joined to a file.
#pragma once

#include "core/trace/recorder.hpp"
#include "core/trace/trace_file.hpp"

namespace signalfire {

class Tracing {
public:
    /// A player's game goes on without its trace, after one warning. A run that exists for its trace fails.
    enum class OnFailure { warn, fail };

    Tracing(Game& game, TraceFile file, OnFailure on_failure);
    /// Keeps what led up to an exception.
    ~Tracing();

    /// Call after each tick. Writes once enough has gathered.
    void after_tick();

    /// Writes all that has gathered. Call once a frame, so that a crash loses no more than that.
    void flush();

    /// Ends the game's last run, and closes the file.
    void finish();

private:
    void report_failure();

    Game& game_;
    Recorder recorder_;
    TraceFile file_;
    OnFailure on_failure_;
    bool reported_ = false;
};

} // namespace signalfire
