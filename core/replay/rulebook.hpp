// Rulebook: fits the modules and config that a trace records to those that this release has.
#pragma once

#include "core/game/game.hpp"
#include "core/replay/recording.hpp"

#include <set>

namespace signalfire {

/// A what-if: how the rules are to differ from the recorded ones.
struct RuleChanges {
    std::vector<Config> settings{};
    std::vector<std::string> without{};

    bool any() const { return !settings.empty() || !without.empty(); }
};

/// Whether a replay needs presentation modules, because it is shown or traced.
enum class Audience { none, present };

class Rulebook {
public:
    /// `today` has every module and the default config. Its ways to find files are never used.
    Rulebook(GameSetup today, Notify notify);

    Vocabulary vocabulary() { return trial_.simulation().vocabulary(); }

    /// A game that takes recorded commands and no others, and has no profile.
    /// Throws InputError if `changes` are not valid.
    GameSetup setup_for(const Recording& recording, const RuleChanges& changes, Audience audience);

    /// A recorded command, as such a game is to be sent it.
    Letter adapted(const Letter& recorded, const RuleChanges& changes);

private:
    Config config_from(std::string_view json, const std::string& origin, const RuleChanges& changes);
    Config fitted(const Config& recorded);
    std::optional<std::string> objection_to(const Config& config);
    void notify_once(const std::string& message);

    GameSetup today_;
    Game trial_; ///< Never run: its modules judge configs.
    Notify notify_;
    std::set<std::string> told_;
    std::size_t trials_ = 0;
};

} // namespace signalfire
