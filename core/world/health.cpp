#include "core/world/health.hpp"

namespace signalfire {

Health::Result Health::take(const Hit& hit, const Body& body, const Wounds& wounds) {
    if (shield_ || !alive() || (!hit.is_fall() && (safe() || hit.amount <= 0))) {
        return {};
    }
    const Point at = body.box.centre();
    const Died death{body.id, body.kind, hit.source, hit.source_kind, hit.weapon, vitals_.value, at, body.role};
    Seq seq;
    if (hit.is_fall()) {
        life_ = 0;
        seq = wounds.died(death);
    } else {
        life_ = std::max(0, life_ - hit.amount);
        safe_.start(vitals_.safe_time);
        seq = wounds.damaged({body.id, body.kind, hit.source, hit.source_kind, hit.weapon, hit.amount, life_,
                              vitals_.safe_time, at, body.role});
        if (alive()) {
            return {.hurt = true, .seq = seq};
        }
        seq = wounds.died(death, seq);
    }
    wounds.exploded({body.kind, at, body.box.width, body.box.height}, seq);
    return {.hurt = true, .killed = true, .seq = seq};
}

} // namespace signalfire
