// How each page of the menus looks.
#pragma once

#include "core/draw/canvas.hpp"
#include "modules/menu/pages.hpp"

namespace signalfire::menu {

/// A page over a paused game soon stands still, so that the window has nothing to draw.
void draw_menu(Canvas& canvas, const Menu& menu);

} // namespace signalfire::menu
