// A level as JSON, so that a trace replays and maps without the level's file.
#pragma once

#include "core/level/level.hpp"

#include <string>
#include <string_view>

namespace signalfire {

/// One line with all that gameplay needs: everything but the name and the decoration.
std::string level_to_json(const Level& level);

/// The reverse. Throws InputError if the JSON is not a level within the limits.
Level level_from_json(std::string name, std::string_view json);

} // namespace signalfire
