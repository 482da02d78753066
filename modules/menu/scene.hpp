// Scene: the page in front, as it is drawn.
#pragma once

#include "modules/menu/widgets.hpp"

namespace signalfire::menu {

inline constexpr int veil_alpha = 190;

struct Scene {
    Pen pen;
    const Menu& menu;
    Items items;
    int cursor;
    float seconds;

    /// From 0 to 1 over `length` seconds, once the page has been up for `start`.
    float share(float start, float length) const { return std::clamp((seconds - start) / length, 0.0F, 1.0F); }

    /// How many pixels a list still has to slide.
    int slide() const {
        const float left = 1 - share(0, 0.15F);
        return static_cast<int>(24 * left * left);
    }

    /// A veil, a heading and a panel under it. Returns the panel's inside.
    Box sheet(std::string_view heading, Size size) const {
        const Box box = Box::around({middle, 188 + slide() / 3}, size);
        pen.veil(veil_alpha);
        pen.heading(heading, box.y - 30);
        pen.panel(box);
        return box.grown(-12);
    }
};

} // namespace signalfire::menu
