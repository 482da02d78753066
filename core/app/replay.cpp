#include "core/app/replay.hpp"

#include "core/app/pacer.hpp"
#include "core/app/screen.hpp"
#include "core/app/setup.hpp"
#include "core/app/stop_signals.hpp"
#include "core/app/tracing.hpp"
#include "core/level/catalog.hpp"
#include "core/level/level_json.hpp"
#include "core/replay/playback.hpp"
#include "core/replay/replay.hpp"
#include "core/replay/timeline.hpp"
#include "core/text/messages.hpp"

#include <cstdio>

namespace signalfire {
namespace {

RuleChanges changes_in(const RuleOptions& rules) {
    choose_modules(rules.without);
    RuleChanges changes{.without = rules.without};
    std::ranges::transform(rules.assignments, std::back_inserter(changes.settings), parse_assignment);
    return changes;
}

Verdict run_to_end(Replay& replay, const std::optional<std::filesystem::path>& trace) {
    if (!trace) {
        return replay.finish();
    }
    Tracing tracing(replay.game(), TraceFile::at(*trace), Tracing::OnFailure::fail);
    while (replay.advance()) {
        tracing.after_tick();
    }
    tracing.finish();
    return replay.finish();
}

/// A trace holds no decoration, but a built-in stage of the same name and shape has its own to lend.
Script with_decoration(std::vector<TimedCommand> commands) {
    const std::vector<std::string> stages = built_in_levels();
    std::map<std::string, Letter> loaded;
    for (auto& [tick, letter] : commands) {
        const auto* recorded = letter.as<LevelLoaded>();
        if (recorded == nullptr || std::ranges::count(stages, recorded->level.name) == 0) {
            continue;
        }
        const std::string& name = recorded->level.name;
        if (!loaded.contains(name)) {
            loaded.emplace(name, level_loaded(load_level(name)));
        }
        if (loaded.at(name).as<LevelLoaded>()->map.text == level_to_json(level_from_json(name, recorded->map.text))) {
            letter = loaded.at(name);
        }
    }
    return Script(std::move(commands));
}

Landmarks landmarks_of(Replay& replay, const Verdict& verdict) {
    const auto& parting = verdict.what_if && verdict.what_if->parting ? verdict.what_if->parting : verdict.parting;
    return {verdict.ticks, replay.deaths(),
            parting ? std::optional(parting->since.value_or(parting->tick)) : std::nullopt};
}

void watch(Playback& playback, Transport transport, Screen& viewer) {
    Simulation& simulation = playback.game().simulation();
    Pacer pacer;
    while (const auto frame = viewer.next_frame(transport.still())) {
        if (const auto tick = transport.steer(*frame, viewer.window().pointer(), playback.now())) {
            playback.seek(*tick);
            frame->mixer.stop_world();
        }
        if (transport.wants_to_quit()) {
            return;
        }
        simulation.frame(*frame);
        for (int due = transport.still() ? 0 : pacer.ticks_due(frame->seconds, transport.speed()); due > 0; --due) {
            playback.step();
        }
        const bool moving = !transport.still() && playback.now() < playback.length();
        simulation.draw(viewer.canvas(), moving ? pacer.blend() : Blend{});
        draw_timeline(viewer.canvas(), transport, playback.now());
        viewer.show();
    }
}

} // namespace

ExitStatus replay(const ReplayOptions& options) {
    refuse_overwriting(options.trace, options.recording);
    const auto atlas = load_atlas();
    Replay replay(options.recording, load_setup({}, atlas), tell_user, changes_in(options.rules),
                  options.trace ? Audience::present : Audience::none);
    const Verdict verdict = run_to_end(replay, options.trace);
    std::fputs(describe(verdict).c_str(), stdout);
    std::fflush(stdout);
    if (!options.headless && verdict.ticks > 0) {
        Playback playback(replay.setup_to_show(), with_decoration(replay.commands()), verdict.ticks);
        defer_stop_signals();
        Screen viewer(atlas);
        watch(playback, Transport(landmarks_of(replay, verdict)), viewer);
    }
    return verdict.agrees() ? ExitStatus::done : ExitStatus::answer_is_no;
}

} // namespace signalfire
