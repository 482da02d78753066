// The pieces from which the menus' screens are drawn, in the game's palette.
#pragma once

#include "core/draw/canvas.hpp"
#include "modules/menu/pages.hpp"

namespace signalfire::menu {

inline constexpr Color ink = Color::rgb(0x0b0a18);
inline constexpr Color steel = Color::rgb(0x364673);
inline constexpr Color faint = Color::rgb(0x7189b8);
inline constexpr Color pale = Color::rgb(0xa5bbdb);
inline constexpr Color white = Color::rgb(0xffffff);
inline constexpr Color blood = Color::rgb(0x9c2433);
inline constexpr Color flame = Color::rgb(0xf57d2c);
inline constexpr Color amber = Color::rgb(0xffb83d);
inline constexpr Color gold = Color::rgb(0xffee8c);

inline constexpr int middle = screen.width / 2;
inline constexpr int row_height = 17;
inline constexpr int big_row_height = 24;

/// Draws on the menus' layer.
struct Pen {
    Canvas& canvas;

    void fill(const Box& box, Color color) const { canvas.fill(Layer::menu, box, color); }
    void text(std::string_view words, Point at, Color color = pale, Align align = Align::left) const;
    void big(std::string_view words, Point at, Color color = white, Align align = Align::centre) const;
    void sprite(std::string_view name, Point at, const Style& style = {}) const;

    /// A box of one colour that fades to nothing toward its right.
    void fade_right(const Box& box, Color color) const;
    void veil(int alpha) const { fill(screen, ink.with_alpha(alpha)); }
    void panel(const Box& box) const;
    /// Large letters between two rules.
    void heading(std::string_view words, int y) const;
    /// The bar behind the item under the cursor, with its pointer.
    void highlight(const Box& row) const;

    /// Items in large letters, from the top left down.
    void big_list(const Items& items, int cursor, const Box& first_row) const;
    /// Items with their values, headings and gauges. Returns the box of each.
    std::vector<Box> rows(const Items& items, int cursor, const Box& first_row) const;
    /// The strip along the bottom: help at the left, and keys with their meanings from the right.
    void footer(std::string_view help, std::span<const std::pair<std::string, std::string>> keys) const;
};

/// "12,340".
std::string grouped(std::int64_t number);

} // namespace signalfire::menu
