// Screen: a game's window and speakers, a frame at a time.
#pragma once

#include "core/game/simulation.hpp"
#include "core/platform/speakers.hpp"
#include "core/platform/window.hpp"

#include <chrono>

namespace signalfire {

class Screen {
public:
    /// Throws InputError if there is no display, or a sound is broken.
    explicit Screen(std::shared_ptr<const Atlas> atlas);

    /// Waits until the next frame is due. Nothing if the window was closed or the program was told to stop.
    std::optional<Frame> next_frame(bool paused);

    /// Draw on this, then show() it.
    Canvas& canvas() { return canvas_; }
    void show() { window_.show(canvas_); }

    Window& window() { return window_; }
    Mixer& mixer() { return mixer_; }

private:
    using Clock = std::chrono::steady_clock;

    Window window_;
    Canvas canvas_;
    Mixer mixer_;
    Speakers speakers_;
    Clock::time_point last_frame_ = Clock::now();
    Clock::time_point due_ = last_frame_;
};

} // namespace signalfire
