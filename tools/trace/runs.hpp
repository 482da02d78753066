// Puts facts together into runs, leaving out what was rewound.
#pragma once

#include "core/trace/flaws.hpp"
#include "core/trace/run_clock.hpp"
#include "tools/trace/facts.hpp"

#include <deque>
#include <functional>
#include <map>

namespace signalfire::analysis {

struct Accuracy {
    std::int64_t shots = 0;
    std::int64_t accurate = 0; ///< Those that caused a Hit, directly or through their blast.
};

struct Run {
    std::string id;
    std::string level = "unknown";
    std::string mode = "unknown";
    std::string outcome;
    bool assisted = false;
    std::int64_t ticks = 0;     ///< Time at the controls, rewinding included.
    std::int64_t run_ticks = 0; ///< The run's own clock at its end.
    std::deque<Fact> marks;     ///< Deaths, zones and places. Each one's `tick` is on the run's own clock.
    std::map<std::string, Accuracy> weapons;

    /// The mode, but `assisted` for a player who had the shield or rewound.
    std::string group() const { return mode == "play" && assisted ? "assisted" : mode; }
};

class RunBuilder {
public:
    explicit RunBuilder(std::function<void(const Run&)> finished) : finished_(std::move(finished)) {}

    void take(const Facts& facts);

    /// Call at the end of each file.
    void end_trace();

    /// Call last. The runs of a trimmed trace would otherwise pass for runs without a death.
    void point_out_trimmed(const Complaints& complaints) const;

private:
    /// A run may fire millions of these, so they are small.
    struct Shot {
        std::int64_t seq;
        Accuracy* weapon;
        bool landed = false;
    };
    struct Blast {
        std::int64_t seq;
        std::int64_t cause;
    };
    struct Landing {
        std::int64_t seq;
        std::size_t shot;
    };
    struct Progress {
        Run run;
        bool counts = false; ///< Lines that only lead up to a Reset are not a run.
        std::int64_t first_tick = 0;
        std::int64_t last_tick = 0;
        RunClock clock;
        std::deque<Shot> shots;
        std::deque<Blast> blasts;
        std::deque<Landing> landings;
    };

    void take(const Fact& fact);
    void take_outcome(const Fact& fact);
    void land(const Fact& hit);
    void rewind(const Fact& fact);
    void end_run();

    std::function<void(const Run&)> finished_;
    std::optional<Progress> now_;
    bool shield_ = false;
    std::int64_t trimmed_traces_ = 0;
};

} // namespace signalfire::analysis
