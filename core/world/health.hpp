// Health: the one rule of damage, for everything that has life.
#pragma once

#include "core/bus/module.hpp"
#include "core/config/units.hpp"
#include "core/events/combat.hpp"

namespace signalfire {

/// The publishers that Health needs.
struct Wounds {
    explicit Wounds(Module& m)
        : damaged(m.publisher<Damaged>()), died(m.publisher<Died>()), exploded(m.publisher<Exploded>()) {}

    Publisher<Damaged> damaged;
    Publisher<Died> died;
    Publisher<Exploded> exploded;
};

class Health {
public:
    Health() = default;
    explicit Health(const Vitals& vitals) : vitals_(vitals), life_(vitals.life) {}

    struct Result {
        bool hurt = false;
        bool killed = false;
        Seq seq{}; ///< Of the Died, or else of the Damaged.
    };

    /// Applies a hit on `body`, unless it is shielded, safe or dead, and publishes what comes of it.
    Result take(const Hit& hit, const Body& body, const Wounds& wounds);

    /// Call once in each Tick.
    void tick() { safe_.tick(); }

    void heal(int amount) { life_ = alive() ? std::clamp(life_ + amount, 1, vitals_.life) : 0; }
    void protect(Ticks length) { safe_.start(std::max(safe_.left(), length)); }
    void set_shield(bool on) { shield_ = on; }

    int life() const { return life_; }
    int full_life() const { return vitals_.life; }
    bool alive() const { return life_ > 0; }
    bool shielded() const { return shield_; }
    /// While it is safe, a thing is drawn as an outline.
    bool safe() const { return safe_.running(); }
    Ticks safe_time_left() const { return safe_.left(); }

private:
    Vitals vitals_;
    int life_ = 0;
    Timer safe_;
    bool shield_ = false;
};

} // namespace signalfire
