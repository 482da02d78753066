// Game: a simulation, and the commands that are the only way into it. It needs no window.
#pragma once

#include "core/config/units.hpp"
#include "core/events/host.hpp"
#include "core/game/history.hpp"

namespace signalfire {

struct GameSetup {
    std::vector<ModuleEntry> modules;
    Config config; ///< For the difficulty of the first Reset.
    std::shared_ptr<const Atlas> atlas;
    /// Finds a level that a Reset names and no LevelLoaded has brought. Without it, such a Reset is an InputError.
    std::function<Level(std::string_view name)> find_level{};
    /// The config for another difficulty. Without it, a change of difficulty changes no config.
    std::function<Config(Name difficulty)> config_for{};
    /// A replay feeds the recorded commands, and so drops those that modules publish.
    bool obeys_modules = true;
    bool can_rewind = true;
    std::shared_ptr<Profile> profile{}; ///< Only for a game that is played by hand.
};

/// A command that brings a level.
Letter level_loaded(Level level);

class Game {
public:
    /// Throws ModuleError or InputError if the modules cannot be wired.
    explicit Game(GameSetup setup);

    /// Queues a command for the next tick. The first tick needs a Reset that names a level.
    void send(Letter letter);
    template <DeclaredAs<EventClass::command> Command>
    void send(const Command& contents) {
        send(command(contents));
    }

    void tick();

    /// Ends the last run, on quitting. A second call does nothing.
    void finish();

    /// The number of the tick that is running, or else of the next. It never falls, through Reset and Rewind too.
    std::int64_t now() const { return now_; }
    /// The Reset that began this run, with every field filled in.
    const Reset& run() const { return run_; }
    /// Replaces GameSetup::config_for.
    void set_config_for(std::function<Config(Name)> config_for) { setup_.config_for = std::move(config_for); }
    Simulation& simulation() { return simulation_; }
    Module& host() { return simulation_.host(); }

    using Levels = std::map<std::string, std::shared_ptr<const Level>>;

    /// The whole game between two ticks.
    struct Moment {
        Snapshot modules;
        Controls controls;
        Reset run;
        bool assisted = false;
        std::int64_t now = 0;
        std::shared_ptr<const Levels> levels;
        History past;
    };
    /// After a restore(), a Rewind reaches no further back from the moment than `past`.
    void save(Moment& moment, Ticks past = {}) const;
    /// The moment may come from another Game with the same modules. The config is not part of it.
    void restore(const Moment& moment);

private:
    struct Tuning {
        Vitals vitals;
        Seconds<0, 120> rewind_time;
        BOOST_DESCRIBE_CLASS(Tuning, (), (vitals, rewind_time), (), ())
    };

    void collect_commands();
    void obey(const Letter& letter);
    void load(const LevelLoaded& loaded);
    void press(const Input& input);
    void reset(Reset reset, const Letter& letter);
    void rewind(const Rewind& rewind, const Letter& letter);
    LevelRef resolve(const LevelRef& level);
    void end_run(Outcome unless_decided);

    GameSetup setup_;
    Simulation simulation_;
    const Tuning& tuning_;
    std::optional<Outcome>& outcome_;
    Publisher<RunEnded> run_ended_;
    History history_;
    std::shared_ptr<const Levels> levels_ = std::make_shared<const Levels>();
    std::vector<Letter> due_;
    Controls controls_;
    Buttons seen_held_;
    Reset run_;
    bool assisted_ = false;
    bool slowed_ = false;
    bool finished_ = false;
    std::int64_t now_ = 0;
};

} // namespace signalfire
