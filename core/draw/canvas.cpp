#include "core/draw/canvas.hpp"

#include "core/draw/palette.hpp"

#include <cmath>
#include <numbers>
#include <utility>

namespace signalfire {
namespace {

bool is_visible(const Quad& quad) {
    const auto& [a, b, c, d] = quad.corners;
    return std::max({a.x, b.x, c.x, d.x}) > 0 && std::min({a.x, b.x, c.x, d.x}) < screen.width &&
           std::max({a.y, b.y, c.y, d.y}) > 0 && std::min({a.y, b.y, c.y, d.y}) < screen.height;
}

void turn(Quad& quad, float degrees) {
    const float radians = degrees * std::numbers::pi_v<float> / 180;
    const float cosine = std::cos(radians);
    const float sine = std::sin(radians);
    for (auto& corner : quad.corners) {
        corner = {corner.x * cosine - corner.y * sine, corner.x * sine + corner.y * cosine, corner.u, corner.v};
    }
}

Box placed(const Cutout& cutout) {
    return {cutout.offset.x, cutout.offset.y, cutout.source.width, cutout.source.height};
}

/// Calls `visit(frame, advance)` for each character.
template <typename Visit>
void for_each_glyph(const Sprite& font, std::string_view text, Visit visit) {
    for (const char letter : text) {
        const bool continues_a_character = (letter & 0xc0) == 0x80;
        if (!continues_a_character) {
            const int frame = ((letter >= ' ' && letter <= '~' ? letter : '?') - ' ') % font.frame_count();
            const Box ink = placed(font.frames[static_cast<std::size_t>(frame)]);
            visit(frame, ink.width > 0 ? ink.right() + 1 : font.size.height * 2 / 5);
        }
    }
}

} // namespace

Quad Quad::showing(const Box& source, const Box& target, Color tint) {
    const auto corner = [](int x, int y, int u, int v) {
        return Corner{static_cast<float>(x), static_cast<float>(y), static_cast<float>(u), static_cast<float>(v)};
    };
    return {{corner(target.x, target.y, source.x, source.y), corner(target.right(), target.y, source.right(), source.y),
             corner(target.right(), target.bottom(), source.right(), source.bottom()),
             corner(target.x, target.bottom(), source.x, source.bottom())},
            tint};
}

Canvas::Canvas(std::shared_ptr<const Atlas> atlas)
    : atlas_(std::move(atlas)), pixel_(&atlas_->sprite("pixel")), panel_(&atlas_->sprite("panel")),
      fonts_{&atlas_->sprite("font"), &atlas_->sprite("font_big")} {
    begin({});
}

void Canvas::begin(Point corner, bool reduced_flashing) {
    corner_ = corner;
    reduced_flashing_ = reduced_flashing;
    for (auto& layer : layers_) {
        layer.clear();
    }
    images_.assign(1, atlas_->image());
}

Quad Canvas::shaped(const Sprite& sprite, const Style& style) {
    const auto& frames = style.outline && !sprite.outlines.empty() ? sprite.outlines : sprite.frames;
    const Cutout& cutout = frames[static_cast<std::size_t>(style.frame) % frames.size()];
    Quad quad = Quad::showing(cutout.source, placed(cutout), style.tint);
    quad.additive = style.additive;
    for (auto& corner : quad.corners) {
        corner.x *= style.scale * static_cast<float>(sign(style.facing));
        corner.y *= style.scale;
    }
    if (style.degrees != 0) {
        turn(quad, style.degrees);
    }
    return quad;
}

Box Canvas::places_that_show(const Quad& shape) {
    const auto [left, right] = std::ranges::minmax(shape.corners, {}, &Quad::Corner::x);
    const auto [top, bottom] = std::ranges::minmax(shape.corners, {}, &Quad::Corner::y);
    return Box::spanning({-static_cast<int>(right.x), -static_cast<int>(bottom.y)},
                         {screen.width - static_cast<int>(left.x), screen.height - static_cast<int>(top.y)});
}

void Canvas::sprite(Layer layer, const Sprite& sprite, Point at, const Style& style) {
    if (!reduced_flashing_) {
        stamp(layer, sprite, at, style);
    } else if (style.flash != Flash::spark) {
        stamp_calmly(layer, sprite, at, style);
    }
}

void Canvas::stamp_calmly(Layer layer, const Sprite& sprite, Point at, Style style) {
    const Color faint = style.tint.with_alpha(style.tint.alpha / 3);
    const bool outlined = std::exchange(style.outline, false);
    if (style.flash == Flash::flicker) {
        style.frame = 0;
    } else if (style.flash == Flash::burst) {
        style.tint = faint;
    }
    stamp(layer, sprite, at, style);
    if (outlined) {
        style.outline = true;
        style.tint = faint;
        stamp(layer, sprite, at, style);
    }
}

void Canvas::stamp(Layer layer, const Sprite& sprite, Point at, const Style& style) {
    Quad quad = shaped(sprite, style);
    if (const bool is_blank = quad.corners[0].u == quad.corners[1].u; !is_blank) {
        quad.shift(on_screen(layer, at));
        add(layer, quad);
    }
}

void Canvas::fill(Layer layer, const Box& box, Color color) {
    if (box.width > 0 && box.height > 0) {
        add(layer, Quad::showing(pixel_->frames[0].source, box.moved(on_screen(layer, {})), color));
    }
}

void Canvas::frame(Layer layer, const Box& box, Color color) {
    fill(layer, {box.x, box.y, box.width, 1}, color);
    fill(layer, {box.x, box.bottom() - 1, box.width, 1}, color);
    fill(layer, {box.x, box.y + 1, 1, box.height - 2}, color);
    fill(layer, {box.right() - 1, box.y + 1, 1, box.height - 2}, color);
}

void Canvas::panel(Layer layer, const Box& box, Color tint) {
    const Size slice = panel_->size;
    const Box outer = box.moved(on_screen(layer, {}));
    const std::array xs{outer.x, outer.x + slice.width, outer.right() - slice.width, outer.right()};
    const std::array ys{outer.y, outer.y + slice.height, outer.bottom() - slice.height, outer.bottom()};
    for (std::size_t i = 0; i < std::min<std::size_t>(9, panel_->frames.size()); ++i) {
        // The corners keep their size, and the slices between them stretch. Each keeps its clear margins.
        const Box ink = placed(panel_->frames[i]);
        const int left = xs[i % 3] + ink.x;
        const int top = ys[i / 3] + ink.y;
        const int right = xs[i % 3 + 1] - (slice.width - ink.right());
        const int bottom = ys[i / 3 + 1] - (slice.height - ink.bottom());
        add(layer, Quad::showing(panel_->frames[i].source, {left, top, right - left, bottom - top}, tint));
    }
}

void Canvas::image(Layer layer, const std::shared_ptr<const Image>& image, Quad quad) {
    const auto known = std::ranges::find(images_, image);
    quad.image = static_cast<std::uint16_t>(known - images_.begin());
    if (known == images_.end()) {
        images_.push_back(image);
    }
    quad.shift(on_screen(layer, {}));
    add(layer, quad);
}

void Canvas::text(Layer layer, std::string_view text, Point at, const TextStyle& style) {
    at.x -= measure(text, style).width * static_cast<int>(style.align) / 2;
    if (style.shadow) {
        TextStyle shadow = style;
        shadow.color = palette::shade.with_alpha(style.color.alpha);
        glyphs(layer, text, at + Point{style.scale, style.scale}, shadow);
    }
    glyphs(layer, text, at, style);
}

Size Canvas::measure(std::string_view text, const TextStyle& style) const {
    const Sprite& font = *fonts_[style.big ? 1 : 0];
    int width = 0;
    for_each_glyph(font, text, [&](int, int advance) { width += advance; });
    return {std::max(0, width - 1) * style.scale, font.size.height * style.scale};
}

void Canvas::glyphs(Layer layer, std::string_view text, Point at, const TextStyle& style) {
    const Sprite& font = *fonts_[style.big ? 1 : 0];
    for_each_glyph(font, text, [&](int frame, int advance) {
        sprite(layer, font, at, {.frame = frame, .tint = style.color, .scale = static_cast<float>(style.scale)});
        at.x += advance * style.scale;
    });
}

Point Canvas::on_screen(Layer layer, Point at) const {
    return layer == Layer::sky || layer >= Layer::hud ? at : at - corner_;
}

void Canvas::add(Layer layer, const Quad& quad) {
    if (is_visible(quad)) {
        layers_[static_cast<std::size_t>(layer)].push_back(quad);
    }
}

} // namespace signalfire
