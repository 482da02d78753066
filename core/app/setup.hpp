// Gathering what a game is made from: its modules, config and sprites.
#pragma once

#include "core/app/options.hpp"
#include "core/game/game.hpp"

namespace signalfire {

/// The stage that is played when none is named.
inline constexpr std::string_view first_stage = "outpost";

// All of these throw InputError.

/// `normal`, and each folder in config/, which holds the keys that it changes.
std::vector<std::string> difficulties();

/// The defaults, overlaid with the difficulty, then --config, then each --set.
Config load_config(const RuleOptions& rules);

/// The registered modules, less those that are left out.
std::vector<ModuleEntry> choose_modules(const std::vector<std::string>& without);

std::shared_ptr<Atlas> load_atlas();

GameSetup load_setup(const RuleOptions& rules, std::shared_ptr<const Atlas> atlas = load_atlas());

/// Reads a built-in stage by its name, or a Tiled map by its path.
Level load_level(std::string_view name_or_path);

/// Refuses to write to a file that the same run reads.
void refuse_overwriting(const std::optional<std::filesystem::path>& output,
                        const std::optional<std::filesystem::path>& input);

/// What is amiss with a level, for a game of these modules.
std::vector<std::string> warnings_for(const Level& level, const Simulation& simulation);

/// Tells the user of those, unless modules are left out, whose objects would all be unknown.
void warn_about(const Level& level, const Simulation& simulation, const RuleOptions& rules);

} // namespace signalfire
