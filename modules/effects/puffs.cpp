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

void Puffs::draw(const Draw& draw, const Sprite& glow, Ticks now, const PuffTuning& tuning, bool dimmed) const {
    const float scale = static_cast<float>(tuning.size.value) / static_cast<float>(glow.size.width);
    const float lag = 1 - draw.blend.share;
    const int alpha = tuning.alpha;
    draw.canvas.scatter(Layer::effects, glow, {.additive = true, .scale = scale}, std::span(puffs_).subspan(oldest_),
                        [=](const Puff& puff) {
                            const int age = std::clamp((now - puff.born).count, 0, alpha);
                            const float time = std::max(static_cast<float>(age) - lag, 0.0F);
                            const Point drift{static_cast<int>(puff.velocity.x.to_float() * time),
                                              static_cast<int>(puff.velocity.y.to_float() * time)};
                            return std::pair(puff.origin + drift,
                                             puff.color.with_alpha(dimmed ? (alpha - age) / 3 : alpha - age));
                        });
}

} // namespace signalfire::effects
