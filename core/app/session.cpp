#include "core/app/session.hpp"

#include "core/app/setup.hpp"
#include "core/bus/registry.hpp"
#include "core/level/catalog.hpp"
#include "core/save/profile.hpp"
#include "core/text/files.hpp"

namespace signalfire {
namespace {

/// How long a headless run without --ticks goes on after the last command of its script.
constexpr int closing_ticks = 10 * ticks_per_second;

constexpr std::chrono::milliseconds between_saves{500};

bool has_standard_rules(const PlayOptions& options) {
    const auto left_out = [&](const ModuleEntry& entry) {
        return entry.kind == ModuleKind::gameplay && std::ranges::count(options.rules.without, entry.name.view()) > 0;
    };
    const bool own_level = options.level && std::ranges::count(built_in_levels(), *options.level) == 0;
    return !own_level && !options.rules.config_folder && options.rules.assignments.empty() &&
           std::ranges::none_of(registered_modules(), left_out);
}

GameSetup with_profile(GameSetup setup, std::shared_ptr<Profile> profile) {
    setup.profile = std::move(profile);
    return setup;
}

Mode mode_of(const PlayOptions& options) {
    if (options.script) {
        return Mode::script;
    }
    return options.monkey ? Mode::monkey : Mode::play;
}

} // namespace

Session::Session(const PlayOptions& options, std::shared_ptr<const Atlas> atlas)
    : options_(options), profile_(options.by_hand() ? std::make_shared<Profile>(has_standard_rules(options)) : nullptr),
      game_(with_profile(load_setup(options.rules, std::move(atlas)), profile_)),
      opens_on_title_(options.by_hand() && !options.level &&
                      game_.simulation().bus().channel(event_type<TitleRequested>()).signal.connections() > 0),
      last_tick_(options.ticks) {
    for (const auto& output : {options.trace, options.screenshot}) {
        refuse_overwriting(output, options.script);
        refuse_overwriting(output, options.level);
    }
    Level level = load_level(options.level.value_or(std::string(first_stage)));
    warn_about(level, game_.simulation(), options.rules);
    const Reset first{{level.name},
                      options.seed,
                      "start",
                      Name(options.rules.difficulty),
                      opens_on_title_ ? Mode::demo : mode_of(options)};
    game_.send(level_loaded(std::move(level)));
    game_.send(first);
    if (options.shield) {
        game_.send(ShieldSet{});
    }

    if (options.script) {
        script_ = Script::read(*options.script, game_.simulation().vocabulary());
    }
    if (options.monkey) {
        monkey_.emplace(options.seed);
    }
    if (options.headless && !last_tick_) {
        last_tick_ = script_.last_tick() + closing_ticks;
    }
}

void Session::start() {
    const auto on_failure = options_.headless ? Tracing::OnFailure::fail : Tracing::OnFailure::warn;
    const auto state_folder = user_folder(UserFolder::state);
    if (options_.trace) {
        tracing_.emplace(game_, TraceFile::at(*options_.trace), on_failure);
    } else if (!options_.no_trace && !options_.headless && !options_.script && state_folder) {
        tracing_.emplace(game_, TraceFile::automatic(*state_folder / "traces"), on_failure);
    }
    if (opens_on_title_) {
        title_requested_({});
    }
}

void Session::tick() {
    script_.feed(game_);
    if (monkey_) {
        monkey_->feed(game_);
    }
    game_.tick();
    if (tracing_) {
        tracing_->after_tick();
    }
}

void Session::after_frame() {
    if (const auto now = std::chrono::steady_clock::now(); now >= next_save_) {
        next_save_ = now + between_saves;
        save();
    }
    if (tracing_) {
        tracing_->flush();
    }
}

void Session::finish() {
    if (tracing_) {
        tracing_->finish();
    } else {
        game_.finish();
    }
    save();
}

void Session::save() {
    if (profile_) {
        profile_->save();
        for (const std::string& trouble : profile_->take_troubles()) {
            notified_({trouble});
        }
    }
}

} // namespace signalfire
