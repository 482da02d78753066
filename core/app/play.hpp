// `signalfire [LEVEL]`: the fixed-step loop, with a window or without.
#pragma once

#include "core/app/options.hpp"

namespace signalfire {

ExitStatus play(const PlayOptions& options);

} // namespace signalfire
