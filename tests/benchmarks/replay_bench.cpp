// Verifying, seeking, snapshots, the rewind buffer and the solver.
#include "core/replay/playback.hpp"
#include "core/replay/replay.hpp"
#include "core/solver/solver.hpp"
#include "core/text/files.hpp"
#include "tests/benchmarks/solutions.hpp"
#include "tests/support/memory.hpp"
#include "tests/support/monkey_trace.hpp"
#include "tests/support/scratch.hpp"

#include <benchmark/benchmark.h>

#include <chrono>

namespace signalfire {
namespace {

constexpr int an_hour = 3600 * ticks_per_second;

const GameSetup& setup() {
    static const GameSetup loaded = load_setup({});
    return loaded;
}

/// By turns, stage 1's solution from start to finish, and as long again of a monkey that dies and rewinds.
const std::filesystem::path& hour_of_play() {
    static const Scratch scratch;
    static const auto file = [] {
        const Script solution = Solution("outpost", setup()).script;
        const std::int64_t turn = solution.last_tick() + ticks_per_second;
        WildMonkey monkey(1, 3000);
        const auto feed = [&](Game& game) {
            const std::int64_t tick = game.now() % (2 * turn);
            if (tick >= turn) {
                monkey.feed(game);
            } else if (tick == 0) {
                game.send(Input{});
                game.send(ShieldSet{false});
            }
            for (const TimedCommand& due :
                 std::ranges::equal_range(solution.commands(), tick, {}, &TimedCommand::tick)) {
                game.send(due.letter);
            }
        };
        return scratch.write("hour.jsonl", trace_of(setup(), load_level("outpost"), 1, an_hour, feed));
    }();
    return file;
}

void verify_an_hour(benchmark::State& state) {
    const auto& file = hour_of_play();
    for ([[maybe_unused]] const auto round : state) {
        const Verdict verdict = Replay(file, setup(), {}).finish();
        state.counters["events"] = static_cast<double>(verdict.events);
        if (!verdict.agrees()) {
            state.SkipWithError("the replay diverged");
        }
    }
}
BENCHMARK(verify_an_hour)->Unit(benchmark::kMillisecond);

void seek_in_an_hour(benchmark::State& state) {
    using Clock = std::chrono::steady_clock;
    Replay replay(hour_of_play(), setup(), {});
    replay.finish();
    Playback playback(replay.setup_to_show(), Script(replay.commands()), an_hour);
    Random random(1);
    std::chrono::duration<double, std::milli> worst{};
    for ([[maybe_unused]] const auto round : state) {
        const auto start = Clock::now();
        playback.seek(random.between(1, an_hour));
        worst = std::max<decltype(worst)>(worst, Clock::now() - start);
    }
    state.counters["worst_ms"] = worst.count();
}
BENCHMARK(seek_in_an_hour)->Unit(benchmark::kMillisecond)->Iterations(1000);

/// With every module, at each second of the solution.
void snapshot_and_restore(benchmark::State& state) {
    using Clock = std::chrono::steady_clock;
    constexpr int repeats = 100;
    const Script solution = Solution("outpost", setup()).script;
    Game game(setup());
    Game::Moment moment;
    for ([[maybe_unused]] const auto round : state) {
        for (int tick = 0; tick < ticks_per_second; ++tick) {
            solution.feed(game);
            game.tick();
        }
        const auto start = Clock::now();
        for (int repeat = 0; repeat < repeats; ++repeat) {
            game.save(moment);
            game.restore(moment);
        }
        state.SetIterationTime(std::chrono::duration<double>(Clock::now() - start).count() / repeats);
    }
}
BENCHMARK(snapshot_and_restore)->Unit(benchmark::kMicrosecond)->UseManualTime()->Iterations(90);

/// The most memory that a game takes over a stage's solution with the buffer, less the most without it.
void rewind_buffer(benchmark::State& state, const std::string& stage) {
    const Script solution = Solution(stage, setup()).script;
    const auto peak = [&](bool can_rewind) {
        const auto in_use = [] { return static_cast<double>(bytes_in_use()); };
        GameSetup chosen = setup();
        chosen.can_rewind = can_rewind;
        const double before = in_use();
        double most = 0;
        for (Game game(chosen); game.now() <= solution.last_tick(); game.tick()) {
            solution.feed(game);
            most = game.now() % 30 == 0 ? std::max(most, in_use() - before) : most;
        }
        return most;
    };
    for ([[maybe_unused]] const auto round : state) {
        state.counters["megabytes"] = (peak(true) - peak(false)) / megabyte;
    }
}
BENCHMARK_CAPTURE(rewind_buffer, outpost, "outpost")->Unit(benchmark::kMillisecond)->Iterations(1);
BENCHMARK_CAPTURE(rewind_buffer, mine, "mine")->Unit(benchmark::kMillisecond)->Iterations(1);

void solve_stage(benchmark::State& state, const std::string& stage) {
    const Level level = load_level(stage);
    for ([[maybe_unused]] const auto round : state) {
        const auto keep_going = [](const solver::Headway& headway) { return headway.steps_searched < 50'000; };
        if (!solver::solve(setup(), level, {.seed = 1}, keep_going).script) {
            state.SkipWithError("no solution");
        }
    }
}
BENCHMARK_CAPTURE(solve_stage, outpost, "outpost")->Unit(benchmark::kSecond)->Iterations(1);
BENCHMARK_CAPTURE(solve_stage, refinery, "refinery")->Unit(benchmark::kSecond)->Iterations(1);
BENCHMARK_CAPTURE(solve_stage, mine, "mine")->Unit(benchmark::kSecond)->Iterations(1);

} // namespace
} // namespace signalfire
