// The games that inputs are played in. None of them looks for a level or a config on the disk.
#pragma once

#include "core/game/game.hpp"

namespace signalfire::fuzz {

/// Wiring takes as long as a thousand ticks, so a target that needs a new game for each input names few modules.
/// No names means all.
GameSetup setup_of(const std::vector<Name>& modules = {});

/// A few cells of each terrain, and a player.
Level small_level();

/// The same with an object of each kind that a module spawns.
Level crowded_level();

/// A game of every module, put back to the end of its first tick on the small level.
Game& fresh_game();

void draw(Game& game);

/// A few seconds in the small level, with rewinds, Resets and a change of config.
std::string short_trace(const GameSetup& setup, std::uint32_t seed);

} // namespace signalfire::fuzz
