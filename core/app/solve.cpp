#include "core/app/solve.hpp"

#include "core/app/setup.hpp"
#include "core/app/stop_signals.hpp"
#include "core/app/tracing.hpp"
#include "core/draw/wording.hpp"
#include "core/solver/solver.hpp"
#include "core/text/counted.hpp"
#include "core/text/messages.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <chrono>
#include <cstring>

namespace signalfire {
namespace {

using Clock = std::chrono::steady_clock;

/// The trace goes on for this long after the win, to show it.
constexpr int closing_ticks = 2 * ticks_per_second;

/// Better now than after minutes of searching.
void require_writable(const std::filesystem::path& file) {
    std::error_code absent;
    const bool replaces = exists(file, absent);
    if (is_directory(file, absent) || access((replaces ? file : absolute(file).parent_path()).c_str(), W_OK) != 0) {
        throw InputError(file.string(), std::strerror(is_directory(file, absent) ? EISDIR : errno));
    }
}

solver::Solution search(const GameSetup& setup, const Level& level, const Reset& reset, std::int64_t seconds) {
    constexpr std::chrono::seconds between_reports{2};
    const auto start = Clock::now();
    auto next_report = start;
    return solver::solve(setup, level, reset, [&](const solver::Headway& headway) {
        const auto now = Clock::now();
        const auto elapsed = std::chrono::duration_cast<std::chrono::seconds>(now - start).count();
        if (now >= next_report) {
            next_report = now + between_reports;
            tell_user(fmt::format("{} s: {} of {} objectives, {} into the run", elapsed, headway.achieved,
                                  headway.achieved + headway.left, clock_text(headway.run_time)));
        }
        return elapsed < seconds && !stop_requested();
    });
}

void write_trace(GameSetup setup, Level level, const Reset& reset, const solver::Solution& solution,
                 const std::filesystem::path& file) {
    setup.obeys_modules = false;
    Game game(std::move(setup));
    Tracing tracing(game, TraceFile::at(file), Tracing::OnFailure::fail);
    game.send(level_loaded(std::move(level)));
    game.send(reset);
    while (game.now() < solution.ticks + closing_ticks) {
        solution.script->feed(game);
        game.tick();
        tracing.after_tick();
    }
    tracing.finish();
}

std::string place(Point pixel) {
    const Cell cell = Cell::at(pixel);
    return fmt::format("x {}, y {} (tile {}, {})", pixel.x, pixel.y, cell.column, cell.row);
}

void report_failure(const std::string& name, const solver::Solution& solution) {
    if (solution.unreached.empty()) {
        fmt::print("No solution for {}: it has no goal, so there is no mission to complete.\n", name);
        return;
    }
    fmt::print("No solution found for {} in the time allowed. Objectives never reached:\n", name);
    for (const auto& [objective, nearest] : solution.unreached) {
        fmt::print("  {} {}:{} at {}; the nearest point reached was {}\n", objective.kind.view(),
                   objective.id.owner.view(), objective.id.number, place(objective.box.centre()), place(nearest));
    }
}

} // namespace

ExitStatus solve(const SolveOptions& options) {
    refuse_overwriting(options.trace, options.level);
    if (options.trace) {
        require_writable(*options.trace);
    }
    const GameSetup setup = load_setup(options.rules);
    Level level = load_level(options.level);
    warn_about(level, Simulation(setup.modules, setup.config, setup.atlas), options.rules);
    const std::string name = printable(level.name);
    const Reset reset{{level.name}, options.seed, "start", Name(options.rules.difficulty), Mode::solver};

    defer_stop_signals();
    const solver::Solution solution = search(setup, level, reset, options.seconds);
    if (!solution.script) {
        report_failure(name, solution);
        return ExitStatus::answer_is_no;
    }
    if (options.trace) {
        write_trace(setup, std::move(level), reset, solution, *options.trace);
    }
    fmt::print("Solved {}: {} of play, with {} changes of buttons and {} taken.\n", name,
               clock_text({static_cast<int>(solution.ticks)}), solution.script->commands().size(),
               counted(solution.hits_taken, "hit"));
    return ExitStatus::done;
}

} // namespace signalfire
