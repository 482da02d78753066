// The menus' illustrations, put together from the game's own sprites.
#pragma once

#include "modules/menu/widgets.hpp"

namespace signalfire::menu {

/// A theme's landscape, cut to fit a card.
void draw_postcard(const Pen& pen, const std::string& theme, const Box& card, Color tint);

/// The whole screen: the trooper by a signal fire, some `seconds` into the dawn.
void draw_dawn(const Pen& pen, float seconds);

} // namespace signalfire::menu
