// Verdict: what a replay has found, and the words in which it says so.
#pragma once

#include "core/replay/witness.hpp"

namespace signalfire {

/// The first difference between two tellings of a game.
struct Parting {
    std::int64_t tick = 0;
    std::size_t run = 0; ///< From 0.
    std::string first{}; ///< Each one's line of a trace, or nothing if it has no more in that tick.
    std::string second{};
    /// If it is checksums that differ, which are then `first` and `second`: the first tick that they cover.
    std::optional<std::int64_t> since{};
};

struct WhatIf {
    std::optional<Parting> parting{}; ///< From the game under the recorded rules.
    std::vector<RunResult> before{};
    std::vector<RunResult> after{};
};

struct Verdict {
    std::int64_t ticks = 0;
    std::int64_t verified_ticks = 0; ///< Fewer, if a trimmed trace does not end in a Checksum.
    std::int64_t events = 0;         ///< That were compared.
    std::int64_t checksums = 0;
    std::string version{};            ///< Of the release that wrote the trace.
    std::optional<Parting> parting{}; ///< Between the trace and its replay under the recorded rules.
    std::vector<RunResult> results{};
    std::optional<WhatIf> what_if{};

    bool agrees() const { return !parting && !(what_if && what_if->parting); }
};

/// Whole lines, which are safe to print on a terminal.
std::string describe(const Verdict& verdict);

} // namespace signalfire
