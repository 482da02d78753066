// Seeded random play that dies, restarts, rewinds and switches the shield, and the trace that it leaves.
#pragma once

#include "core/app/setup.hpp"
#include "core/game/monkey.hpp"
#include "core/trace/recorder.hpp"

namespace signalfire {

/// A Monkey that has found the other keys too.
class WildMonkey {
public:
    /// The rarer of its other commands come about once in `calm` ticks.
    explicit WildMonkey(std::uint32_t seed, std::size_t calm = 900) : monkey_(seed), random_(~seed), calm_(calm) {}

    void feed(Game& game) {
        monkey_.feed(game);
        if (holding_rewind_.running()) {
            holding_rewind_.tick();
            game.send(Rewind{.ticks = Ticks{3}});
        } else if (random_.one_in(calm_ / 2)) {
            holding_rewind_.start(random_.between(Ticks{1}, Ticks{60}));
        } else if (random_.one_in(calm_ / 2)) {
            game.send(Rewind{.ticks = random_.between(Ticks{0}, Ticks{400})});
        } else if (random_.one_in(calm_)) {
            game.send(Reset{.seed = random_.bits()});
        } else if (random_.one_in(calm_)) {
            game.send(ShieldSet{random_.one_in(3)});
        }
    }

private:
    Monkey monkey_;
    Random random_;
    std::size_t calm_;
    Timer holding_rewind_;
};

inline void start(Game& game, Level level, std::uint32_t seed) {
    const Reset first{{level.name}, seed, "start", {}, Mode::monkey};
    game.send(level_loaded(std::move(level)));
    game.send(first);
}

/// `feed` is called before each tick.
inline std::string trace_of(const GameSetup& setup, const Level& level, std::uint32_t seed, int ticks,
                            const std::function<void(Game&)>& feed) {
    Game game(setup);
    Recorder recorder(game);
    start(game, level, seed);
    while (game.now() < ticks) {
        feed(game);
        game.tick();
        recorder.after_tick();
    }
    recorder.checksum();
    game.finish();
    return recorder.lines();
}

inline std::string monkey_trace(const GameSetup& setup, const Level& level, std::uint32_t seed, int ticks,
                                std::size_t calm = 900) {
    WildMonkey monkey(seed, calm);
    return trace_of(setup, level, seed, ticks, [&](Game& game) { monkey.feed(game); });
}

} // namespace signalfire
