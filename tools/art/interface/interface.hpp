// The fonts, the icons and the logo.
#pragma once

#include "tools/art/sheet.hpp"

namespace signalfire::art {

Sheet font_sheet();
Sheet interface_sheet();
Picture logo();
/// signalfire-64.png and signalfire-256.png.
void write_program_icons(const std::filesystem::path& folder);

} // namespace signalfire::art
