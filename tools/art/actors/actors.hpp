// The sheets of everything that moves or can be shot.
#pragma once

#include "tools/art/sheet.hpp"

namespace signalfire::art {

Sheet player_sheet();
Sheet enemies_sheet();
Sheet props_sheet();
Sheet shots_sheet();
Sheet effects_sheet();
Sheet bosses_sheet();

} // namespace signalfire::art
