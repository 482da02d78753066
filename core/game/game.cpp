#include "core/game/game.hpp"

#include "core/events/mission.hpp"
#include "core/level/level_json.hpp"

namespace signalfire {
namespace {

/// A Reset may come from anyone's script or trace. This bound leaves room to add to its score for ever.
constexpr std::int64_t highest_carried_score = 1'000'000'000'000;

constexpr std::size_t most_levels = 256;

template <typename... Events>
void declare_publishing(Module& host) {
    (host.publisher<Events>(), ...);
}

} // namespace

Letter level_loaded(Level level) {
    Json map{level_to_json(level)};
    const auto loaded = std::make_shared<const Level>(std::move(level));
    return command(LevelLoaded{{loaded->name, loaded}, std::move(map)});
}

Game::Game(GameSetup setup)
    : setup_(std::move(setup)), simulation_(setup_.modules, setup_.config, setup_.atlas, setup_.profile),
      tuning_(host().tuning<Tuning>()),
      outcome_(host().on_reset([](const Reset&) { return std::optional<Outcome>{}; })),
      run_ended_(host().publisher<RunEnded>()) {
    declare_publishing<TraceStarted, Checksum, Reloaded, TitleRequested, LevelLoaded, ConfigChanged, Reset, Input,
                       ShieldSet, Rewind>(host());
    host().on<GameOver>([this](const GameOver&) { outcome_ = outcome_.value_or(Outcome::game_over); });
    host().on<MissionComplete>([this](const MissionComplete&) { outcome_ = Outcome::complete; });
    host().on<PaceRequested>([this](const PaceRequested& pace) {
        slowed_ = pace.reason == PaceRequested::assist ? pace.percent < 100 : slowed_;
    });
    host().on<StepRequested>([this](const StepRequested&) { assisted_ = true; });
    simulation_.vocabulary();
}

void Game::send(Letter letter) {
    collect_commands();
    due_.push_back(std::move(letter));
}

void Game::tick() {
    collect_commands();
    for (const Letter& letter : std::exchange(due_, {})) {
        obey(letter);
    }
    if (!run_.level.loaded) {
        throw InputError("the game cannot start without a Reset that names a level");
    }

    const Controls controls{controls_.held | controls_.pressed, controls_.pressed, controls_.shield};
    controls_.pressed = {};
    seen_held_ = controls_.held;
    assisted_ = assisted_ || controls.shield || slowed_;
    if (setup_.can_rewind) {
        history_.record(simulation_, controls, tuning_.rewind_time);
    }
    simulation_.advance(controls);
    ++now_;
}

void Game::finish() {
    if (!std::exchange(finished_, true)) {
        end_run(Outcome::quit);
    }
}

void Game::save(Moment& moment, Ticks past) const {
    simulation_.save(moment.modules);
    moment.controls = controls_;
    moment.run = run_;
    moment.assisted = assisted_;
    moment.now = now_;
    moment.levels = levels_;
    moment.past = history_.latest(past);
}

void Game::restore(const Moment& moment) {
    simulation_.restore(moment.modules);
    controls_ = moment.controls;
    seen_held_ = controls_.held;
    run_ = moment.run;
    assisted_ = moment.assisted;
    now_ = moment.now;
    levels_ = moment.levels;
    history_ = moment.past;
    collect_commands();
    due_.clear();
}

void Game::collect_commands() {
    for (Letter& letter : simulation_.bus().take_commands()) {
        if (setup_.obeys_modules) {
            due_.push_back(std::move(letter));
        }
    }
}

void Game::obey(const Letter& letter) {
    Bus& bus = simulation_.bus();
    if (const auto* wanted = letter.as<Reset>()) {
        reset(*wanted, letter);
    } else if (const auto* back = letter.as<Rewind>()) {
        rewind(*back, letter);
    } else {
        if (const auto* input = letter.as<Input>()) {
            if (input->player == 0 && input->held == controls_.held && input->held == seen_held_) {
                return; // it changes nothing, so nobody hears of it
            }
            press(*input);
        } else if (const auto* shield = letter.as<ShieldSet>()) {
            controls_.shield = shield->on;
        } else if (const auto* loaded = letter.as<LevelLoaded>()) {
            load(*loaded);
        } else if (const auto* changed = letter.as<ConfigChanged>()) {
            simulation_.set_config(config_from_json(changed->config.text, "ConfigChanged"));
            history_.clear();
        }
        bus.deliver(letter);
    }
    bus.drain_presentation();
    if (bus.channel(*letter.type).signal.connections() > 0) {
        history_.interrupt();
    }
}

void Game::load(const LevelLoaded& loaded) {
    const auto& [name, level] = loaded.level;
    Levels levels = *levels_;
    levels[name] = level ? level : std::make_shared<const Level>(level_from_json(name, loaded.map.text));
    if (levels.size() > most_levels) {
        throw InputError("a game holds at most " + std::to_string(most_levels) + " levels");
    }
    levels_ = std::make_shared<const Levels>(std::move(levels));
}

void Game::press(const Input& input) {
    if (input.player == 0) {
        controls_.pressed |= input.held - seen_held_;
        controls_.held = seen_held_ = input.held;
    }
}

void Game::reset(Reset reset, const Letter& letter) {
    reset.level = resolve(reset.level.name.empty() ? run_.level : reset.level);
    reset.seed = reset.seed.value_or(run_.seed.value_or(0));
    reset.mode = reset.mode.value_or(run_.mode.value_or(Mode::play));
    reset.score = std::clamp<std::int64_t>(reset.score, 0, highest_carried_score);
    if (reset.difficulty.empty()) {
        reset.difficulty = run_.difficulty.empty() ? "normal" : run_.difficulty;
    }
    if (run_.level.loaded && reset.difficulty != run_.difficulty && setup_.config_for) {
        obey(command(ConfigChanged{{config_to_json(setup_.config_for(reset.difficulty))}}));
    }
    end_run(Outcome::restarted);

    run_ = reset;
    assisted_ = false;
    history_.clear();
    // As at a fresh start: nothing has been pressed yet, and whatever an Input in this tick holds is a press.
    controls_.pressed = seen_held_ = {};
    simulation_.bus().deliver(command(reset, letter.publisher, letter.cause));
}

void Game::rewind(const Rewind& rewind, const Letter& letter) {
    const Ticks wanted = rewind.ticks ? *rewind.ticks : rewind.to_seq ? history_.distance_to(*rewind.to_seq) : Ticks{};
    Rewind done{Seq{simulation_.bus().next_seq().value - 1}, std::clamp(wanted, Ticks{}, history_.length())};
    if (done.ticks > Ticks{}) {
        done.to_seq = history_.go_back(simulation_, *done.ticks);
        assisted_ = true;
    }
    simulation_.bus().deliver(command(done, letter.publisher));
}

LevelRef Game::resolve(const LevelRef& level) {
    if (!levels_->contains(level.name)) {
        if (!setup_.find_level) {
            throw InputError("a Reset names the level '" + level.name + "', which no LevelLoaded has brought");
        }
        const Letter loading = level_loaded(setup_.find_level(level.name));
        obey(loading);
        return loading.as<LevelLoaded>()->level;
    }
    return {level.name, levels_->at(level.name)};
}

void Game::end_run(Outcome unless_decided) {
    if (run_.level.loaded) {
        run_ended_({outcome_.value_or(unless_decided), assisted_, simulation_.run_time()});
        simulation_.bus().drain_presentation();
    }
}

} // namespace signalfire
