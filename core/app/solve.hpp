// `signalfire solve`: runs the solver against the clock, and writes what it finds as a trace.
#pragma once

#include "core/app/options.hpp"

namespace signalfire {

/// Without a solution it writes nothing, so an earlier one stays.
ExitStatus solve(const SolveOptions& options);

} // namespace signalfire
