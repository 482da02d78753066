// The modules that this program was built with. modules/meson.build generates the definition.
#pragma once

#include "core/bus/module.hpp"

namespace signalfire {

std::vector<ModuleEntry> registered_modules();

} // namespace signalfire
