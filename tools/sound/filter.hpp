// A two-pole state-variable filter, which stays stable while its cutoff is swept.
#pragma once

#include "tools/sound/signal.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace signalfire::sound {

class Filter {
public:
    struct Bands {
        double low;
        double band;
        double high;
    };

    static constexpr double flat = 0.707; // the resonance that gives no peak

    explicit Filter(double hz, double resonance = flat) : damping_(1 / resonance) { tune(hz); }

    void tune(double hz) {
        slope_ = std::tan(std::numbers::pi * std::clamp(hz, 10.0, 18000.0) / sample_rate);
        scale_ = 1 / (1 + slope_ * (slope_ + damping_));
    }

    Bands split(double input) {
        const double high = (input - (damping_ + slope_) * band_state_ - low_state_) * scale_;
        const double band = slope_ * high + band_state_;
        const double low = slope_ * band + low_state_;
        band_state_ = slope_ * high + band + denormal_guard;
        low_state_ = slope_ * band + low;
        return {low, band * damping_, high};
    }

private:
    static constexpr double denormal_guard = 1e-20;

    double damping_;
    double slope_ = 0;
    double scale_ = 0;
    double band_state_ = 0;
    double low_state_ = 0;
};

} // namespace signalfire::sound
