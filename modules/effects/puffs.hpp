// Puffs: soft round lights. One is never updated: its place and alpha follow from its age when it is drawn.
#pragma once

#include "core/config/units.hpp"
#include "core/events/frame.hpp"
#include "core/world/swarm.hpp"

namespace signalfire::effects {

struct PuffTuning {
    Count<0, 256> count;
    Count<1, 128> size;
    Seconds<0.01, 5> life_time;
    Count<1, 255> alpha;
    Speed<0, 1000> speed;
};
BOOST_DESCRIBE_STRUCT(PuffTuning, (), (count, size, life_time, alpha, speed))

struct Puff {
    Point origin;
    Vec2 velocity;
    Color color;
    Ticks born;
};

/// All of one kind. They live equally long, so the oldest always goes first.
class Puffs {
public:
    static constexpr std::size_t most = 16'384;

    /// Past `most`, the oldest makes room.
    void add(const Puff& puff);
    void expire(Ticks now, const PuffTuning& tuning);

    void draw(const Draw& draw, const Sprite& glow, Ticks now, const PuffTuning& tuning, bool dimmed = false) const;

private:
    Swarm<Puff> puffs_;
    std::size_t oldest_ = 0;
};

} // namespace signalfire::effects
