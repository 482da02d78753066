// Progress: what the player has achieved, as it is saved.
#pragma once

#include "core/events/results.hpp"

#include <map>
#include <set>

namespace signalfire::menu {

inline constexpr std::size_t high_score_places = 8;

struct StageRecord {
    std::int64_t score = 0; ///< Earned in the stage itself.
    Ticks ticks{};
};
BOOST_DESCRIBE_STRUCT(StageRecord, (), (score, ticks))

struct HighScore {
    std::int64_t score = 0;
    int wave = 0;
    Ticks ticks{};
};
BOOST_DESCRIBE_STRUCT(HighScore, (), (score, wave, ticks))

/// The records of one difficulty.
struct Records {
    std::map<std::string, StageRecord> stages{};
    std::vector<HighScore> endless{}; ///< Best first.
};
BOOST_DESCRIBE_STRUCT(Records, (), (stages, endless))

struct Progress {
    std::set<std::string> cleared{}; ///< On any difficulty, with or without assists.
    Name difficulty = "normal";      ///< The last that was chosen.
    std::map<Name, Records> records{};

    /// Null if there are none yet.
    const StageRecord* record(Name on, const std::string& level) const;
    std::span<const HighScore> high_scores(Name on) const;
};
BOOST_DESCRIBE_STRUCT(Progress, (), (cleared, difficulty, records))

/// Throws InputError for what no game can have saved.
void check_progress(const Progress& progress);

struct Broken {
    bool score = false;
    bool time = false;
};

/// Keeps the best score and the best time, which may come from different runs.
Broken enter(Records& records, const std::string& level, const StageRecord& run);

/// The run's place in the table, from 1; or 0 if it has none. An equal score that came earlier stays ahead.
int enter(Records& records, const HighScore& run);

} // namespace signalfire::menu
