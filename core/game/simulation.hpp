// Simulation: the modules on their bus, and the phases that drive them.
#pragma once

#include "core/bus/module.hpp"
#include "core/events/frame.hpp"
#include "core/events/settings.hpp"
#include "core/events/tick.hpp"

#include <deque>

namespace signalfire {

class Simulation {
public:
    /// Wires the modules in order of name. Throws ModuleError or InputError if that cannot be done.
    Simulation(std::vector<ModuleEntry> entries, Config config, std::shared_ptr<const Atlas> atlas,
               std::shared_ptr<Profile> profile = {});

    /// Core's own module, through which the host hears and publishes. It hears each event first.
    Module& host() { return modules_.front(); }
    Bus& bus() { return board_.bus; }

    /// Core's first, then the modules'.
    std::vector<Contract> contracts() const;
    /// Throws ModuleError if the wiring breaks a rule.
    Vocabulary vocabulary() const { return check_contracts(contracts()); }

    const Config& config() const { return config_; }
    /// Throws InputError, and keeps the config that it had, if a module refuses this one.
    void set_config(Config config);

    /// One tick, from after its commands.
    void advance(const Controls& controls);

    /// Since the Reset, less what was rewound.
    Ticks run_time() const { return run_->time; }

    void frame(const Frame& frame);
    void draw(Canvas& canvas, Blend blend);

    /// All that a run changes.
    void save(Snapshot& snapshot) const { board_.run_state.save(snapshot); }
    void restore(const Snapshot& snapshot) { board_.run_state.restore(snapshot); }
    /// For a jump to another time, of which they would be no part.
    void forget_recent_events();

    /// Runs `action` with the trace, sound, saving and modules' commands muted, and undoes its changes to lasting
    /// state.
    void muted(const std::function<void()>& action);

private:
    struct Run {
        Box bounds{};
        Ticks time{};
    };

    Config config_;
    Switchboard board_;
    std::deque<Module> modules_;
    Run* run_ = nullptr;
    const SettingsChanged* settings_ = nullptr;
    Channel& tick_ = board_.bus.channel(event_type<Tick>());
    Channel& move_ = board_.bus.channel(event_type<Move>());
    Channel& strike_ = board_.bus.channel(event_type<Strike>());
    Channel& settled_ = board_.bus.channel(event_type<Settled>());
    SpatialIndex<Solid> solids_;
    SpatialIndex<Body> bodies_;
    TileGrid no_tiles_;
    Snapshot lasting_;
};

} // namespace signalfire
