// Whole frames in a window of 1280 x 720: a tick, drawing, rendering and showing, with no waiting. Needs a display.
#include "core/events/combat.hpp"
#include "core/platform/window.hpp"
#include "core/text/files.hpp"
#include "tests/benchmarks/solutions.hpp"

#include <benchmark/benchmark.h>

#include <chrono>
#include <numeric>

namespace signalfire {
namespace {

class Timings {
public:
    explicit Timings(const std::shared_ptr<const Atlas>& atlas) : canvas_(atlas) {}

    void frame(Solved& solved) {
        const auto start = std::chrono::steady_clock::now();
        window_.poll();
        solved.game.simulation().frame({.mixer = mixer_, .view = canvas_.view(), .seconds = 1.0F / ticks_per_second});
        solved.tick();
        solved.game.simulation().draw(canvas_, {});
        window_.show(canvas_);
        milliseconds_.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
        if (const bool loaded_the_stage = solved.game.now() == 1; !loaded_the_stage) {
            worst_in_play_ = std::max(worst_in_play_, milliseconds_.back());
        }
    }

    void forget() { milliseconds_.clear(); }

    void report(benchmark::State& state) {
        std::ranges::sort(milliseconds_);
        const auto count = static_cast<double>(milliseconds_.size());
        state.counters["frames"] = count;
        state.counters["mean_ms"] = std::reduce(milliseconds_.begin(), milliseconds_.end()) / count;
        state.counters["p999_ms"] = milliseconds_[static_cast<std::size_t>(count * 0.999)];
        state.counters["worst_ms"] = milliseconds_.back();
        state.counters["worst_in_play_ms"] = worst_in_play_;
    }

private:
    Window window_;
    Canvas canvas_;
    Mixer mixer_{game_folder() / "resources"};
    std::vector<double> milliseconds_;
    double worst_in_play_ = 0;
};

void campaign_frames(benchmark::State& state) {
    const GameSetup setup = load_setup({});
    Timings timings(setup.atlas);
    for ([[maybe_unused]] const auto turn : state) {
        for (const std::string_view stage : campaign) {
            for (Solved solved(stage, setup); !solved.done();) {
                timings.frame(solved);
            }
        }
    }
    timings.report(state);
}

/// The two seconds after five soldiers have died at once, on the first screen of stage 1.
void five_kills(benchmark::State& state) {
    const GameSetup setup = load_setup({});
    Timings timings(setup.atlas);
    Solved solved("outpost", setup);
    solved.script = {};
    Level level = load_level("outpost");
    for (int soldier = 0; soldier < 5; ++soldier) {
        level.objects.push_back({.kind = "green_soldier", .feet = level.start + Point{60 + 40 * soldier, -48}});
    }
    const Point middle = level.start + Point{140, -80};
    solved.game.send(level_loaded(level));
    solved.game.send(Reset{{level.name}});
    timings.frame(solved);
    timings.frame(solved);
    timings.forget();

    int kills = 0;
    solved.game.host().on<Died>([&](const Died&) { ++kills; });
    solved.game.host().publisher<Blasted>()({{1, "test"}, "test", "test", Team::player, middle, 130, 99});
    for ([[maybe_unused]] const auto turn : state) {
        timings.frame(solved);
    }
    timings.report(state);
    state.counters["kills"] = kills;
}

BENCHMARK(campaign_frames)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(five_kills)->Iterations(120)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace signalfire
