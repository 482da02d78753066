// The items on each page of the menus, and how gestures work them.
#pragma once

#include "modules/menu/menu.hpp"

namespace signalfire::menu {

struct Item {
    std::string label;
    std::function<void()> choose{};
    std::string help{};
    std::string value{};
    std::function<void(int step)> adjust{}; ///< Left is -1, and right is 1.
    std::optional<int> gauge{};             ///< In percent.
    std::optional<std::string> heading{};   ///< Of the group that starts here. An empty one is a plain rule.
    bool locked = false;
};

using Items = std::vector<Item>;

/// Those of the page in front.
Items items_of(const Menu& menu);

Items option_items(const Menu& menu);
Items control_items(const Menu& menu);
Item back_item(const Menu& menu);

void answer(const Menu& menu, Gesture gesture);

} // namespace signalfire::menu
