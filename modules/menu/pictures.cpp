#include "modules/menu/pictures.hpp"

#include "core/draw/band.hpp"
#include "core/world/random.hpp"

#include <cmath>

namespace signalfire::menu {
namespace {

void draw_land(const Pen& pen, const std::string& name, Point at, const Box& clip, Color tint) {
    draw_band(pen.canvas, pen.canvas.atlas().sprite(name), at, clip, {Layer::menu, tint, true});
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

void draw_glow(const Pen& pen, Point at, float width, float seconds) {
    const float scale = width / static_cast<float>(pen.canvas.atlas().sprite("glow").size.width);
    pen.sprite("glow", at,
               {.tint = flame.with_alpha(130), .additive = true, .scale = scale * (1 + std::sin(seconds * 9) / 20)});
}

void draw_fire(const Pen& pen, Point base, float seconds) {
    constexpr int sparks = 110;
    constexpr std::array heat{blood, Color::rgb(0xd9432f), flame, amber, gold};
    draw_glow(pen, base - Point{0, 8}, 110, seconds);
    Random random(1);
    for (int spark = 0; spark < sparks; ++spark) {
        // The cool ones come first, and are the wider and taller, so that the hot ones make a core inside them.
        const int warmth = spark * static_cast<int>(heat.size()) / sparks;
        const bool ember = spark % 11 == 0;
        const float age =
            std::fmod(seconds * (ember ? 0.4F : 1.3F) + static_cast<float>(random.below(100)) / 100, 1.0F);
        const auto across = static_cast<float>(random.between(2 * warmth - 10, 10 - 2 * warmth));
        const float x = ember ? (across + 14) * age * 2 : across * (1 - age * age);
        const float y = age * static_cast<float>(ember ? 110 : 40 - 6 * warmth);
        const int size = ember ? 1 : 1 + static_cast<int>(5 * (1 - age));
        pen.fill(Box::around(base + Point{static_cast<int>(x), -static_cast<int>(y)}, {size, size}),
                 ember ? amber : heat.at(static_cast<std::size_t>(warmth)));
    }
    pen.fill({base.x - 13, base.y + 1, 26, 3}, Color::rgb(0x3d2529));
}

} // namespace

void draw_postcard(const Pen& pen, const std::string& theme, const Box& card, Color tint) {
    constexpr int crop_x = 380;
    for (const auto& [layer, y] : {std::pair("_sky", -30), {"_far", 92}, {"_middle", 116}, {"_near", 150}}) {
        draw_land(pen, theme + layer, {card.x - crop_x, card.y + y}, card, tint);
    }
}

void draw_dawn(const Pen& pen, float seconds) {
    constexpr float sunrise_seconds = 12;
    constexpr float answer_seconds = 5.5F;
    constexpr int horizon = 256;
    constexpr Point camp{130, 282};
    draw_land(pen, "outpost_sky", {}, screen, white);
    draw_sunrise(pen, horizon, std::min(1.0F, 0.3F + seconds / sunrise_seconds));
    draw_land(pen, "outpost_far", {0, horizon}, screen, Color::rgb(0xffc8c8));
    draw_land(pen, "outpost_middle", {0, horizon + 64}, screen, Color::rgb(0xffc0c0));
    if (seconds > answer_seconds) {
        constexpr Point far_fire{548, 246};
        draw_glow(pen, far_fire, 34, seconds);
        pen.fill(Box::around(far_fire, {2, 4}), gold);
    }
    for (int x = 0; x < screen.width; x += 2) {
        const int drop = std::max(0, std::abs(x - camp.x) - 44);
        const int top = camp.y + drop * drop / 260 + drop / 8;
        pen.fill({x, top, 2, screen.height}, ink);
        pen.fill({x, top, 2, 1}, Color::rgb(0x552647));
    }
    pen.sprite("player_idle_level", camp - Point{24, 0}, {.frame = static_cast<int>(seconds * 3)});
    draw_fire(pen, camp + Point{22, -4}, seconds);
}

} // namespace signalfire::menu
