#include "core/replay/playback.hpp"

namespace signalfire {
namespace {

constexpr std::int64_t work_between_keyframes = 480;
/// A recording of many hours has its keyframes further apart, to keep to about this many.
constexpr std::int64_t most_keyframes = 2000;

/// How far before a tick the Rewinds from then on will reach, which is the past that its keyframe has to keep.
class ReachBack {
public:
    explicit ReachBack(std::span<const TimedCommand> commands) {
        std::int64_t undone = 0;
        for (const auto& [tick, letter] : commands) {
            if (const auto* rewind = letter.as<Rewind>()) {
                const int ticks = std::max(0, rewind->ticks.value_or(everything).count);
                marks_.push_back({tick, undone, tick - undone - ticks});
                undone += ticks;
            }
        }
        for (std::size_t i = marks_.size(); i-- > 1;) {
            marks_[i - 1].lowest = std::min(marks_[i - 1].lowest, marks_[i].lowest);
        }
    }

    Ticks from(std::int64_t tick) const {
        const auto next = std::ranges::lower_bound(marks_, tick, {}, &Mark::tick);
        const std::int64_t reach = next == marks_.end() ? 0 : tick - next->undone_before - next->lowest;
        return {static_cast<int>(std::clamp<std::int64_t>(reach, 0, everything.count))};
    }

private:
    static constexpr Ticks everything{1'000'000};

    struct Mark {
        std::int64_t tick;
        std::int64_t undone_before;
        std::int64_t lowest; ///< The fewest ticks that stand, after this Rewind or any later one.
    };
    std::vector<Mark> marks_;
};

} // namespace

Playback::Playback(GameSetup setup, Script script, std::int64_t ticks)
    : game_(std::move(setup)), script_(std::move(script)), length_(std::max<std::int64_t>(ticks, 1)),
      config_(std::make_shared<const Config>(game_.simulation().config())) {
    game_.host().on<Settled>([this](const Settled&) { ++work_; });
    game_.host().on<ConfigChanged>(
        [this](const ConfigChanged&) { config_ = std::make_shared<const Config>(game_.simulation().config()); });
    // Not muted, since modules set up what outlasts a run in the first tick.
    step();
    game_.simulation().muted([this] { lay_keyframes(); });
    seek(1);
}

void Playback::lay_keyframes() {
    const ReachBack reach(script_.commands());
    const std::int64_t spacing = std::max(work_between_keyframes, length_ / most_keyframes);
    for (; keyframes_.empty() || now() < length_; step()) {
        if (keyframes_.empty() || work_ >= spacing) {
            work_ = 0;
            Keyframe& keyframe = keyframes_.emplace_back();
            game_.save(keyframe.moment, reach.from(now()));
            keyframe.config = config_;
        }
    }
}

void Playback::step() {
    if (now() < length_) {
        script_.feed(game_);
        game_.tick();
    }
}

void Playback::seek(std::int64_t tick) {
    tick = std::clamp<std::int64_t>(tick, 1, length_);
    const auto time_of = [](const Keyframe& keyframe) { return keyframe.moment.now; };
    const Keyframe& before = *std::prev(std::ranges::upper_bound(keyframes_, tick, {}, time_of));
    if (now() > tick || now() < before.moment.now) {
        if (std::exchange(config_, before.config) != before.config) {
            game_.simulation().set_config(*config_);
        }
        game_.restore(before.moment);
        game_.simulation().forget_recent_events();
    }
    game_.simulation().muted([&] {
        while (now() < tick) {
            step();
        }
    });
}

} // namespace signalfire
