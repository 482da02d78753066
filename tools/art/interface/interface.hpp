// The fonts, the icons and the logo.
#pragma once

#include "tools/art/sheet.hpp"

namespace signalfire::art {

Sheet font_sheet();
Sheet interface_sheet();
Picture logo();

} // namespace signalfire::art
