// `signalfire check`: reads everything that a game would, and says what is amiss, without playing.
#pragma once

#include "core/app/options.hpp"

namespace signalfire {

/// With no level, checks every built-in stage. Warnings alone leave the exit status at 0.
ExitStatus check(const std::optional<std::string>& level, RuleOptions rules);

} // namespace signalfire
