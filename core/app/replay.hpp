// `signalfire replay`: verifies a trace or runs a what-if, and then, unless it is headless, shows it in a window.
#pragma once

#include "core/app/options.hpp"

namespace signalfire {

ExitStatus replay(const ReplayOptions& options);

} // namespace signalfire
