// A picture, and the ways to paint on one. Painting outside a picture does nothing.
#pragma once

#include "tools/art/palette.hpp"

#include <vector>

namespace signalfire::art {

/// The side of a map's cell, in pixels.
inline constexpr int tile = 16;

struct Point {
    int x = 0;
    int y = 0;
};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

class Picture {
public:
    Picture() = default;
    Picture(int width, int height, Colour colour = clear);

    int width() const { return width_; }
    int height() const { return height_; }
    Rect bounds() const { return {0, 0, width_, height_}; }
    std::span<const Colour> pixels() const { return pixels_; }

    /// Clear outside the picture.
    Colour at(int x, int y) const;
    bool painted(int x, int y) const { return at(x, y).alpha != 0; }
    void set(int x, int y, Colour colour);

private:
    int width_ = 0;
    int height_ = 0;
    std::vector<Colour> pixels_;
};

/// Calls `visit(x, y)` for each pixel of the area, row by row.
template <class Visit>
void each_pixel(Rect area, Visit visit) {
    for (int y = area.y; y < area.y + area.height; ++y) {
        for (int x = area.x; x < area.x + area.width; ++x) {
            visit(x, y);
        }
    }
}

void fill(Picture& picture, Rect area, Colour colour);
void line(Picture& picture, Point from, Point to, Colour colour, int thickness = 1);
/// Fills the ellipse that fits the area.
void ellipse(Picture& picture, Rect area, Colour colour);
/// Fills the pixels whose centres lie inside; corners are on pixel corners.
void polygon(Picture& picture, const std::vector<Point>& corners, Colour colour);
/// Copies the painted pixels of `source`, with its top left at `at`.
void blit(Picture& picture, const Picture& source, Point at = {});

Picture cropped(const Picture& picture, Rect area);
Picture mirrored(const Picture& picture);
Picture upside_down(const Picture& picture);
/// A quarter turn clockwise.
Picture turned(const Picture& picture);
/// Paints the clear pixels that share a side with a painted one. The size stays, so leave a margin.
Picture outlined(const Picture& picture, Colour colour = ink);
/// Outlined in ink, and a pixel larger on every side.
Picture inked(const Picture& picture);
/// Replaces each colour of `from` with the one at the same place in `to`.
Picture recoloured(const Picture& picture, Ramp from, Ramp to);
/// Moves every colour along its ramp: see `shifted`.
Picture shaded(const Picture& picture, int steps);

/// Ordered dither: true for about `share` (0 to 1) of all pixels.
bool dither(int x, int y, double share);

} // namespace signalfire::art
