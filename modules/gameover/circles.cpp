#include "modules/gameover/circles.hpp"

#include <cmath>

namespace signalfire::gameover {

void Circles::start_closing(Random random) {
    circles_.clear();
    bare_.assign(screen.height, std::bitset<screen.width>().set());
    bare_count_ = std::size_t{screen.width} * screen.height;
    random_ = random;
}

void Circles::tick(const CircleTuning& tuning) {
    if (bare_.empty()) {
        for (Circle& circle : circles_) {
            circle.radius *= tuning.shrink.to_float();
        }
        std::erase_if(circles_, [&](const Circle& circle) {
            return circle.radius <= static_cast<float>(tuning.start_radius.value);
        });
        return;
    }
    for (Circle& circle : circles_) {
        circle.radius += (static_cast<float>(circle.target) - circle.radius) * tuning.growth.to_float();
    }
    if (bare_count_ > 0) {
        add(tuning);
    }
}

void Circles::draw(Canvas& canvas, const Sprite& disc) const {
    // The scaled disc's rim falls on whole pixels. This much more makes sure that no gap shows between circles.
    constexpr float bleed = 1.5F;
    for (std::size_t i = circles_.size(); i-- > 0;) {
        const Circle& circle = circles_[i];
        canvas.sprite(
            Layer::overlay, disc, circle.centre,
            {.tint = circle.color, .scale = 2 * (circle.radius + bleed) / static_cast<float>(disc.size.width)});
    }
}

void Circles::add(const CircleTuning& tuning) {
    const std::array<Color, 3> colors{tuning.colors.a, tuning.colors.b, tuning.colors.c};
    const Circle circle{bare_pixel(), static_cast<float>(tuning.start_radius.value),
                        random_.between(tuning.smallest.value, tuning.largest.value),
                        colors[random_.below(colors.size())]};
    cover(circle.centre, circle.target);
    circles_.push_back(circle);
}

Point Circles::bare_pixel() {
    std::size_t skipped = random_.below(bare_count_);
    std::size_t y = 0;
    for (; skipped >= bare_[y].count(); ++y) {
        skipped -= bare_[y].count();
    }
    std::size_t x = 0;
    while (!bare_[y][x] || skipped-- > 0) {
        ++x;
    }
    return {static_cast<int>(x), static_cast<int>(y)};
}

void Circles::cover(Point centre, int radius) {
    for (int y = std::max(0, centre.y - radius); y <= std::min(screen.height - 1, centre.y + radius); ++y) {
        const int reach = static_cast<int>(std::sqrt(radius * radius - (y - centre.y) * (y - centre.y)));
        const auto first = static_cast<std::size_t>(std::max(0, centre.x - reach));
        const auto end = static_cast<std::size_t>(std::min(screen.width, centre.x + reach + 1));
        auto& row = bare_[static_cast<std::size_t>(y)];
        const auto covered = row & (std::bitset<screen.width>().set() >> (screen.width - (end - first)) << first);
        bare_count_ -= covered.count();
        row ^= covered;
    }
}

} // namespace signalfire::gameover
