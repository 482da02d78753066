#include "core/app/screen.hpp"

#include "core/app/stop_signals.hpp"
#include "core/text/files.hpp"

#include <thread>

namespace signalfire {

Screen::Screen(std::shared_ptr<const Atlas> atlas)
    : canvas_(std::move(atlas)), mixer_(game_folder() / "resources"), speakers_(mixer_) {}

std::optional<Frame> Screen::next_frame(bool paused) {
    // A shade faster than the display, so that where vertical sync works it sets the pace and this never sleeps.
    const auto period = std::chrono::nanoseconds(990'000'000 / window_.refresh_rate());
    std::this_thread::sleep_until(due_);
    const auto now = Clock::now();
    due_ = std::max(due_ + period, now);
    const std::chrono::duration<float> elapsed = now - std::exchange(last_frame_, now);

    const auto [keys, focused, closed, pads] = window_.poll();
    if (closed || stop_requested()) {
        return std::nullopt;
    }
    return Frame{.mixer = mixer_,
                 .view = canvas_.view(),
                 .keys = keys,
                 .seconds = elapsed.count(),
                 .focused = focused,
                 .paused = paused,
                 .pads = pads};
}

} // namespace signalfire
