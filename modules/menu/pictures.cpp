#include "modules/menu/pictures.hpp"

#include "core/draw/tiling.hpp"

#include <cmath>

namespace signalfire::menu {
namespace {

/// Draws what falls inside `clip` of a sprite that has its origin at `at`.
void draw_cropped(const Pen& pen, const std::string& name, Point at, const Box& clip, Color tint) {
    const auto& [source, offset] = pen.canvas.atlas().sprite(name).frames.front();
    const Point to_screen = at + offset - source.corner();
    const Box seen = common_part(source.moved(to_screen), clip);
    if (seen.width > 0 && seen.height > 0) {
        pen.canvas.image(Layer::menu, pen.canvas.atlas().image(),
                         Quad::showing(seen.moved(Point{} - to_screen), seen, tint));
    }
}

void draw_sunrise(const Pen& pen, int horizon, float risen) {
    constexpr int band = 6;
    constexpr int height = 200;
    for (int up = 0; up < height; up += band) {
        const float glow = risen * static_cast<float>(height - up) / height;
        const Box box{0, horizon - up - band, screen.width, band};
        pen.fill(box, Color::rgb(0xb5504f).with_alpha(static_cast<int>(255 * glow)));
        pen.fill(box, amber.with_alpha(static_cast<int>(255 * glow * glow * glow)));
    }
}

void draw_fire(const Pen& pen, Point base, float seconds) {
    constexpr int sparks = 60;
    constexpr std::array heat{gold, amber, flame, Color::rgb(0xd9432f), Color::rgb(0x9c2433)};
    for (int spark = 0; spark < sparks; ++spark) {
        const auto own = static_cast<float>(spark);
        const float age = std::fmod(seconds * 0.9F + own * 0.618F, 1.0F);
        const float height = spark % 6 == 0 ? 90 : 34;
        const float sway = std::sin(own * 2.4F) * 8 * (1 - age) + std::sin(own + age * 5) * age * height / 12;
        const int size = spark % 6 == 0 ? 1 : 1 + static_cast<int>(6 * (1 - age));
        pen.fill(Box::around(base + Point{static_cast<int>(sway), -static_cast<int>(age * height)}, {size, size}),
                 heat.at(static_cast<std::size_t>(age * heat.size()) % heat.size()));
    }
}

} // namespace

void draw_postcard(const Pen& pen, const std::string& theme, const Box& card, Color tint) {
    constexpr int crop_x = 380;
    const auto layer = [&](const char* name, int y) {
        draw_cropped(pen, theme + "_" + name, {card.x - crop_x, card.y + y}, card, tint);
    };
    layer("sky", -30);
    layer("far", 92);
    layer("middle", 116);
    layer("near", 150);
}

void draw_dawn(const Pen& pen, float seconds) {
    constexpr float sunrise_seconds = 12;
    constexpr int ridge = 306;
    pen.fill(screen, ink);
    pen.sprite("outpost_sky", {});
    draw_sunrise(pen, 262, std::min(1.0F, 0.3F + seconds / sunrise_seconds));
    pen.sprite("outpost_far", {0, 262}, {.tint = Color::rgb(0xe0a8b0)});
    pen.sprite("outpost_middle", {0, 300}, {.tint = Color::rgb(0xa08098)});
    for (int x = 0; x < screen.width; x += 4) {
        const int drop = std::max(0, std::abs(x - 130) - 44);
        pen.fill({x, ridge + drop * drop / 700 + drop / 8, 4, screen.height}, ink);
    }
    pen.sprite("player_idle_level", {112, ridge}, {.frame = static_cast<int>(seconds * 3)});
    draw_fire(pen, {150, ridge - 3}, seconds);
    pen.fill({139, ridge - 2, 22, 3}, Color::rgb(0x3d2529));
}

} // namespace signalfire::menu
