#include "core/app/requests.hpp"

#include "core/events/frame.hpp"
#include "core/events/host.hpp"

namespace signalfire {

double Requests::pace() const {
    double pace = 1;
    for (const auto& [reason, percent] : percent_by_reason) {
        pace *= percent / 100.0;
    }
    return std::clamp(pace, 0.05, 16.0);
}

const Requests& hear_requests(Module& host) {
    auto& requests = host.lasting<Requests>();
    host.on<PauseRequested>([&](const PauseRequested& pause) { requests.paused = pause.on; });
    host.on<Frame>([&](const Frame&) { requests.step = false; });
    host.on<StepRequested>([&](const StepRequested&) { requests.step = true; });
    host.on<PaceRequested>([&](const PaceRequested& pace) { requests.percent_by_reason[pace.reason] = pace.percent; });
    host.on<FullscreenRequested>([&](const FullscreenRequested& fill) { requests.fullscreen = fill.on; });
    host.on<QuitRequested>([&](const QuitRequested&) { requests.quit = true; });
    return requests;
}

} // namespace signalfire
