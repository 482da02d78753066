#include "modules/decoration/layers.hpp"

#include "core/draw/tiling.hpp"

namespace signalfire::decoration {
namespace {

/// The columns, or the rows, of a layer that can reach the screen, in the order in which they are drawn.
struct Sweep {
    int first = 0;
    int count = 0;
    int step = 1;

    int operator[](int place) const { return step > 0 ? first + place : first + count - 1 - place; }
};

struct Axis {
    double corner; ///< Of the first cell, on the screen.
    double cell_size;
    int cells;
    bool repeats;
    bool backward;
};

Sweep sweep(const Axis& axis, double overhang, int screen_size) {
    constexpr double farthest = 1e9;
    const auto bounded = [&](double cell) {
        return static_cast<int>(axis.repeats ? std::clamp(cell, -farthest, farthest)
                                             : std::clamp(cell, 0.0, static_cast<double>(axis.cells)));
    };
    const int first = bounded(std::floor((-overhang - axis.corner) / axis.cell_size));
    const int end = bounded(std::ceil((screen_size + overhang - axis.corner) / axis.cell_size));
    return {first, end - first, axis.backward ? -1 : 1};
}

const Stamp::Frame& frame_at(const Stamp& stamp, Ticks time) {
    const std::int64_t now = std::int64_t{time.count} * 1000 / ticks_per_second % stamp.frames.back().ends_at;
    return *std::ranges::upper_bound(stamp.frames, now, {}, &Stamp::Frame::ends_at);
}

/// On whole pixels, so that neighbours meet without a seam.
Box place(const Stamp& stamp, Impression impression, Offset bottom_left) {
    const Offset size = impression.transposed() ? Offset{stamp.size.y, stamp.size.x} : stamp.size;
    const Offset top_left = bottom_left + stamp.offset - Offset{0, size.y};
    const Point first = top_left.round();
    const Point end = (top_left + size).round();
    return {first.x, first.y, end.x - first.x, end.y - first.y};
}

Quad flipped(Quad quad, Impression impression) {
    const auto exchange = [&](std::size_t a, std::size_t b) {
        std::swap(quad.corners[a].u, quad.corners[b].u);
        std::swap(quad.corners[a].v, quad.corners[b].v);
    };
    if (impression.transposed()) {
        exchange(1, 3);
    }
    if (impression.mirrored()) {
        exchange(0, 1);
        exchange(2, 3);
    }
    if (impression.upside_down()) {
        exchange(0, 3);
        exchange(1, 2);
    }
    return quad;
}

class Painter {
public:
    Painter(Canvas& canvas, const Decoration& decoration, Ticks time)
        : canvas_(canvas), decoration_(decoration), time_(time) {}

    void paint(const DecorationLayer& layer) {
        const Offset corner = corner_on_screen(layer);
        const Sweep columns =
            sweep({corner.x, layer.cell_size.x, layer.grid.width, layer.repeats_across, decoration_.right_to_left},
                  layer.overhang, screen.width);
        const Sweep rows =
            sweep({corner.y, layer.cell_size.y, layer.grid.height, layer.repeats_down, decoration_.bottom_to_top},
                  layer.overhang, screen.height);
        for (int down = 0; down < rows.count && columns.count > 0 && !budget_.spent(); ++down) {
            for (int across = 0; across < columns.count && !budget_.spent(); ++across) {
                paint_cell(layer, {columns[across], rows[down]}, corner);
            }
        }
    }

private:
    Offset corner_on_screen(const DecorationLayer& layer) const {
        const Offset travelled = Offset::of(canvas_.view().centre()) - decoration_.parallax_origin;
        return layer.corner + travelled * (Offset{1, 1} - layer.parallax) - Offset::of(canvas_.view().corner());
    }

    void paint_cell(const DecorationLayer& layer, Point cell, Offset corner) {
        --budget_.cells;
        const int index = wrapped(cell.y, layer.grid.height) * layer.grid.width + wrapped(cell.x, layer.grid.width);
        const Impression impression = layer.cells[static_cast<std::size_t>(index)];
        if (impression.number() == 0) {
            return;
        }
        const Stamp& stamp = decoration_.stamps[impression.number() - 1];
        const Box target = place(stamp, impression, corner + Offset::of(cell + Point{0, 1}) * layer.cell_size);
        const Box seen = common_part(target, screen);
        if (seen.width == 0 || seen.height == 0) {
            return;
        }
        --budget_.quads;
        budget_.pixels -= seen.width * seen.height;
        const Stamp::Frame& frame = frame_at(stamp, time_);
        const Quad quad = Quad::showing(frame.source, target.moved(canvas_.view().corner()), layer.tint);
        canvas_.image(layer.in_front ? Layer::front_decoration : Layer::back_decoration, frame.image,
                      flipped(quad, impression));
    }

    Canvas& canvas_;
    const Decoration& decoration_;
    Ticks time_;
    Budget budget_;
};

} // namespace

void draw(Canvas& canvas, const Decoration& decoration, Ticks time) {
    Painter painter(canvas, decoration, time);
    for (const DecorationLayer& layer : decoration.layers) {
        if (layer.tint.alpha > 0) {
            painter.paint(layer);
        }
    }
}

} // namespace signalfire::decoration
