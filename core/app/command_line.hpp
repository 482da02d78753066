// The command line. Only command_line.cpp includes CLI11, which is slow to compile.
#pragma once

#include "core/app/options.hpp"

namespace signalfire {

/// Does what the arguments ask. Bad usage and bad input are thrown as InputError.
ExitStatus run_command_line(int count, const char* const* arguments);

} // namespace signalfire
