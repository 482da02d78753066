// The time within a run, worked out from a trace: ticks since the Reset, less those rewound.
#pragma once

#include <algorithm>
#include <cstdint>

namespace signalfire {

class RunClock {
public:
    RunClock() = default;
    explicit RunClock(std::int64_t reset_tick) : origin_(reset_tick) {}

    std::int64_t at(std::int64_t tick) const { return std::max<std::int64_t>(tick - origin_, 0); }
    void rewind(std::int64_t tick, std::int64_t ticks) { origin_ += std::clamp<std::int64_t>(ticks, 0, at(tick)); }

private:
    std::int64_t origin_ = 0;
};

} // namespace signalfire
