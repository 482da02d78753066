// Replay: plays a trace again from that file alone, and compares. In a what-if, a second game runs beside the first.
#pragma once

#include "core/replay/rulebook.hpp"
#include "core/replay/verdict.hpp"

namespace signalfire {

/// What is wrong with the trace or the changes is thrown as an InputError, by whichever call comes upon it.
class Replay {
public:
    /// `today` has every module and the default config.
    Replay(const std::filesystem::path& trace, GameSetup today, Notify notify, RuleChanges changes = {},
           Audience audience = Audience::none);

    /// Runs one tick, even after a difference. False if there was none left to run.
    bool advance();

    /// Runs what is left, and ends the games.
    Verdict finish();

    /// The game that was asked for: in a what-if, the one under the changed rules.
    Game& game() { return asked().game; }

    /// What it takes to show that game again, once this has finished.
    GameSetup setup_to_show() { return rulebook_.setup_for(recording_, changes_, Audience::present); }
    const std::vector<TimedCommand>& commands() const { return commands_; }
    const std::vector<std::int64_t>& deaths() { return asked().witness.deaths(); }

private:
    struct Rerun {
        explicit Rerun(GameSetup setup) : game(std::move(setup)) {}
        Game game;
        Witness witness{game};
    };

    Rerun& asked() { return changed_ ? *changed_ : same_; }
    void check_hash(const std::string& recorded);
    void run_tick(std::span<const Letter> commands);
    void compare(const RecordedTick& recorded);
    std::optional<Parting> first_difference(std::string_view first, std::string_view second, std::int64_t& alike);

    RuleChanges changes_;
    Rulebook rulebook_;
    Recording recording_;
    Rerun same_;
    std::optional<Rerun> changed_;
    std::optional<RecordedTick> next_;
    std::vector<TimedCommand> commands_;
    std::array<EntryParser, 2> parsers_;
    std::int64_t hashed_until_ = 0;
    Verdict verdict_;
};

} // namespace signalfire
