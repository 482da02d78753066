#include "modules/effects/puffs.hpp"

namespace signalfire::effects {

void Puffs::add(const Puff& puff) {
    oldest_ += puffs_.size() - oldest_ == most ? 1 : 0;
    puffs_.push_back(puff);
}

void Puffs::expire(Ticks now, const PuffTuning& tuning) {
    const Ticks life = std::min<Ticks>(tuning.life_time, {tuning.alpha});
    while (oldest_ < puffs_.size() && now - puffs_[oldest_].born >= life) {
        ++oldest_;
    }
    // Only once half are gone, so that each puff is moved about once.
    if (2 * oldest_ > puffs_.size()) {
        puffs_.erase(puffs_.begin(), puffs_.begin() + static_cast<std::ptrdiff_t>(std::exchange(oldest_, 0)));
    }
}

void Puffs::draw(const Draw& draw, const Sprite& glow, Ticks now, const PuffTuning& tuning, int dimming) const {
    const float scale = static_cast<float>(tuning.size.value) / static_cast<float>(glow.size.width);
    const Fixed lag = Fixed::nearest(1 - draw.blend.share);
    for (const Puff& puff : std::span(puffs_).subspan(oldest_)) {
        const int age = std::max(0, (now - puff.born).count);
        const Point at = puff.origin + (puff.velocity * max(age - lag, 0)).round();
        draw.canvas.sprite(Layer::effects, glow, at,
                           {.tint = puff.color.with_alpha(std::max(0, tuning.alpha - age) / dimming),
                            .additive = true,
                            .scale = scale});
    }
}

} // namespace signalfire::effects
