#include "core/app/command_line.hpp"

#include "core/app/check.hpp"
#include "core/app/play.hpp"
#include "core/app/replay.hpp"
#include "core/app/solve.hpp"
#include "core/app/whole_number.hpp"
#include "core/app/wiring.hpp"
#include "core/text/error.hpp"
#include "core/version.hpp"

#include <CLI/CLI.hpp>

namespace signalfire {
namespace {

void add_path(CLI::App& command, const std::string& name, std::optional<std::filesystem::path>& path,
              const std::string& type, const std::string& help) {
    command.add_option_function<std::string>(
               name, [&path](const std::string& text) { path = text; }, help)
        ->type_name(type);
}

void add_trace(CLI::App& command, std::optional<std::filesystem::path>& path, const std::string& help) {
    add_path(command, "--trace", path, "FILE", help);
    command.get_option("--trace")->check(
        [](const std::string& text) { return text == "-" ? "needs the name of a file, not -" : ""; });
}

CLI::Option* add_level(CLI::App& command, auto& level) {
    return command.add_option("LEVEL", level, "A built-in stage's name, or the path of a Tiled map")
        ->check([](const std::string& text) {
            const bool is_trace =
                text.ends_with(".jsonl") || text.ends_with(".jsonl.gz") || text.ends_with(".jsonl.zst");
            return is_trace ? text + " is not a map; play a trace with 'signalfire replay', a script with --script"
                            : "";
        });
}

void add_changes(CLI::App& command, RuleOptions& rules) {
    command.add_option("--set", rules.assignments, "Change one setting, such as player.lives=9; repeatable")
        ->type_name("MODULE.KEY=VALUE")
        ->allow_extra_args(false);
    command.add_option("--without", rules.without, "Leave a module out; repeatable")
        ->type_name("MODULE")
        ->allow_extra_args(false);
}

void add_rules(CLI::App& command, RuleOptions& rules) {
    command.add_option("--difficulty", rules.difficulty, "easy, normal or hard")->type_name("NAME");
    add_path(command, "--config", rules.config_folder, "DIR", "MODULE.toml files that override the keys they hold");
    add_changes(command, rules);
}

void add_seed(CLI::App& command, std::uint32_t& seed) {
    command.add_option("--seed", seed, "The seed of all that is random (default 1)")
        ->type_name("N")
        ->transform(whole_number(0, UINT32_MAX));
}

CLI::App& add_replay(CLI::App& app, ReplayOptions& options) {
    CLI::App& command = *app.add_subcommand("replay", "Watch or verify a trace, or try its input under other rules");
    command
        .add_option_function<std::string>(
            "TRACE", [&](const std::string& text) { options.recording = text; },
            "Plain, gzip or zstd; - is standard input")
        ->required();
    command.add_flag("--headless", options.headless, "No window: verify, and exit with 1 if anything differs");
    add_changes(command, options.rules);
    add_trace(command, options.trace, "Write the replay's own trace here");
    return command;
}

CLI::App& add_solve(CLI::App& app, SolveOptions& options) {
    CLI::App& command = *app.add_subcommand("solve", "Search for a way to complete a level without dying");
    add_level(command, options.level)->required();
    add_trace(command, options.trace, "Write the solution here, as a trace that replays");
    command.add_option("--seconds", options.seconds, "Give up after this long (default 120)")
        ->type_name("N")
        ->transform(whole_number(1, 1'000'000));
    add_seed(command, options.seed);
    add_rules(command, options.rules);
    return command;
}

void add_play(CLI::App& app, PlayOptions& options) {
    add_level(app, options.level);
    add_seed(app, options.seed);
    app.add_flag("--shield", options.shield, "Take no damage; the run sets no records");
    add_rules(app, options.rules);
    add_trace(app, options.trace, "Write the trace here");
    app.add_flag("--no-trace", options.no_trace, "Write no trace")->excludes("--trace");
    add_path(app, "--script", options.script, "FILE", "Take input from a file of commands");
    app.add_flag("--monkey", options.monkey, "Take seeded random input")->excludes("--script");
    app.add_option("--ticks", options.ticks, "Stop after this many ticks, at 60 a second")
        ->type_name("N")
        ->transform(whole_number(1, INT32_MAX));
    app.add_flag("--headless", options.headless,
                 "No window or sound, as fast as it goes; without --ticks, stops 10 s after the script's end");
    add_path(app, "--screenshot", options.screenshot, "FILE.png", "Save the last frame (needs a display)");
}

} // namespace

ExitStatus run_command_line(int count, const char* const* arguments) {
    CLI::App app("Signalfire: destroy every fuel drum, then whatever guards them.", "signalfire");
    app.set_version_flag("--version", "signalfire " + std::string(version));
    app.require_subcommand(0, 1);
    PlayOptions options;
    add_play(app, options);

    CLI::App& checking =
        *app.add_subcommand("check", "Check a level, or all stages, and the config, sprites and sounds");
    add_level(checking, options.level);
    add_rules(checking, options.rules);
    ReplayOptions replay_options;
    const CLI::App& replaying = add_replay(app, replay_options);
    SolveOptions solve_options;
    const CLI::App& solving = add_solve(app, solve_options);

    std::string format = "text";
    CLI::App& listing = *app.add_subcommand("modules", "Show who publishes and who hears each event");
    listing.add_option("--format", format, "text by default")
        ->check(CLI::IsMember({"text", "json", "mermaid", "markdown"}));
    add_changes(listing, options.rules);

    try {
        app.parse(count, arguments);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return ExitStatus::done;
    } catch (const CLI::ParseError& error) {
        throw InputError(std::string(error.what()) + " (see --help)");
    }
    if (!app.get_subcommands().empty() && !app.parse_order().empty()) {
        throw InputError(app.parse_order().front()->get_name(), "an option goes after the name of its command");
    }
    if (listing.parsed()) {
        return show_modules(options.rules, format);
    }
    if (checking.parsed()) {
        return check(options.level, options.rules);
    }
    if (replaying.parsed()) {
        return replay(replay_options);
    }
    if (solving.parsed()) {
        return solve(solve_options);
    }
    return play(options);
}

} // namespace signalfire
