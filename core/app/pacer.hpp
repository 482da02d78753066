// Pacer: turns real time into whole ticks, so that the game runs at one speed on any display.
#pragma once

#include "core/events/frame.hpp"

namespace signalfire {

class Pacer {
public:
    /// How many ticks are due after another `seconds`, at `pace` times the normal speed.
    int ticks_due(double seconds, double pace = 1) {
        // After a stall, the game goes on from where it was and does not race to catch up.
        constexpr double longest_frame = 0.1;
        owed_ += std::min(seconds, longest_frame) * pace * ticks_per_second;
        const int due = static_cast<int>(owed_);
        owed_ -= due;
        return due;
    }

    Blend blend() const { return {static_cast<float>(owed_)}; }

private:
    double owed_ = 0;
};

} // namespace signalfire
