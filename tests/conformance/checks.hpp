// What every module has to live up to. Each check returns nothing, or a complaint that names the module.
#pragma once

#include "tests/conformance/playthrough.hpp"

namespace signalfire::conformance {

/// A Reset after each number of ticks, which is also the seed of that play, starts the game that a new program would.
std::string check_reset(const GameSetup& setup, const Level& level, const std::vector<int>& ticks);

/// Going back to a snapshot, after other play, changes nothing of what follows it.
std::string check_snapshot(const GameSetup& setup, const Level& level, int tick);

/// How often the game is drawn changes nothing.
std::string check_drawing(const GameSetup& setup, const Level& level);

/// The game runs without any one module, and the same without any one of presentation.
std::string check_leaving_out(const GameSetup& setup, const Level& level);

/// The game goes on through each of these configs, and after a Reset is as if it had started with the last.
std::string check_retuning(const GameSetup& setup, const Level& level, const std::vector<Config>& configs);

/// Sprites that are reloaded in mid-run are drawn as if they had been there from the start.
std::string check_new_sprites(GameSetup setup, const Level& level);

/// A thousand Resets leave the memory and the number of connections flat.
std::string check_leaks(const GameSetup& setup, const Level& level);

} // namespace signalfire::conformance
