// Transport: the replay viewer's controls, which turn keys and clicks into pausing, speed and seeking.
#pragma once

#include "core/events/frame.hpp"

namespace signalfire {

/// What there is to see in a recording, by tick.
struct Landmarks {
    std::int64_t length = 1;
    std::vector<std::int64_t> deaths{};
    std::optional<std::int64_t> parting{}; ///< The first difference.
};

/// Where the timeline's bar is on the screen.
inline constexpr Box timeline_bar{92, screen.height - 12, screen.width - 184, 4};

class Transport {
public:
    explicit Transport(Landmarks landmarks) : landmarks_(std::move(landmarks)) {}

    /// Returns the tick to go to from `now`, if any. `pointer` is where the mouse's button is down.
    std::optional<std::int64_t> steer(const Frame& frame, std::optional<Point> pointer, std::int64_t now);

    bool paused() const { return paused_; }
    /// Paused, or held by the mouse.
    bool still() const { return paused_ || scrubbing_; }
    double speed() const { return speed_; }
    bool wants_to_quit() const { return quit_; }
    /// At the start, and while paused.
    bool shows_help() const { return paused_ || seconds_open_ < 5; }
    const Landmarks& landmarks() const { return landmarks_; }

private:
    std::int64_t obey(Name key, std::int64_t now);
    std::int64_t landmark_from(std::int64_t now, bool forward) const;

    Landmarks landmarks_;
    double speed_ = 1;
    bool paused_ = false;
    bool scrubbing_ = false;
    bool quit_ = false;
    float seconds_open_ = 0;
    Name held_; ///< A key that repeats.
    float until_repeat_ = 0;
};

} // namespace signalfire
