// Witness: notes what happens in a game, in the form in which a replay compares it.
#pragma once

#include "core/game/game.hpp"
#include "core/trace/gameplay_hash.hpp"
#include "core/trace/line_writer.hpp"

namespace signalfire {

/// How a run came out. What was rewound does not count.
struct RunResult {
    std::string level{};
    Outcome outcome = Outcome::quit;
    Ticks time{}; ///< Until it was won or lost, or else until it ended.
    std::int64_t score = 0;
    int deaths = 0;

    friend bool operator==(const RunResult&, const RunResult&) = default;
};

class Witness {
public:
    /// Make it before the game's first tick, and keep it for as long as the game ticks.
    explicit Witness(Game& game);
    Witness(const Witness&) = delete;
    Witness& operator=(const Witness&) = delete;

    /// The lines of the gameplay events and RunEnded since forget().
    const std::string& events() const { return events_; }
    /// Those of RunEnded alone.
    const std::string& endings() const { return endings_; }
    void forget();

    /// What a Checksum would say now.
    std::string take_hash() { return hash_.take(); }

    /// One for each run that has ended.
    const std::vector<RunResult>& results() const { return results_; }
    /// The ticks in which the player died, even if that was rewound.
    const std::vector<std::int64_t>& deaths() const { return deaths_; }

private:
    void note(const Envelope& envelope);
    void follow_runs();

    Game& game_;
    LineWriter writer_;
    GameplayHash hash_;
    std::string events_;
    std::string endings_;
    std::vector<RunResult> results_;
    std::vector<std::int64_t> deaths_;
};

} // namespace signalfire
