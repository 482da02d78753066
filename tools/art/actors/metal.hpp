// Shaded and inked shapes, for machines too large to draw as pixel grids.
#pragma once

#include "tools/art/actors/figure.hpp"

namespace signalfire::art {

/// Five palette letters, from shadow to highlight.
using Paint = std::string_view;
using Corners = std::vector<Point>;

inline constexpr Paint gunmetal = "abcde";
inline constexpr Paint blackened = "11abc";
inline constexpr Paint steel = "45679";
inline constexpr Paint brass = "mnopx";
inline constexpr Paint lamp = "tQQR9";

/// A rectangle with `cut` pixels taken off each corner.
Corners slab(Rect area, int cut = 0);

/// Flat armour with a bevelled edge and chipped paint.
Part plate(const Corners& corners, Paint paint);
/// A cylinder or cone that lies on its side.
Part barrel(const Corners& corners, Paint paint);
/// A cylinder or cone that stands.
Part column(const Corners& corners, Paint paint);
Part ball(Rect area, Paint paint);
/// A plate in black and yellow warning stripes.
Part striped(const Corners& corners);

/// `count` copies, the first moved to `from` and each next by `step` more.
Part repeated(const Part& part, Point from, Point step, int count);
/// The part together with its mirror image about x = 0.
Part paired(const Part& part);

} // namespace signalfire::art
