// Module: all that a module's wiring function is given. A module is a value plus subscriptions:
//
//     void wire(Module& m) {
//         const auto& tuning = m.tuning<Tuning>();
//         auto& state = m.on_reset([](const Reset& reset) { return State{.focus = reset.level->start}; });
//         m.on<Exploded>([&](const Exploded&) { state.shake += tuning.shake_per_blast; });
//     }
//
// Every reference that Module returns stays good for as long as the game lives, so handlers may capture it.
#pragma once

#include "core/bus/contract.hpp"
#include "core/bus/publisher.hpp"
#include "core/bus/values.hpp"
#include "core/config/tuning.hpp"
#include "core/events/reset.hpp"
#include "core/save/saved.hpp"
#include "core/world/random.hpp"

#include <functional>

namespace signalfire {

class Atlas;
class Profile;
class RecentEvents;
struct Sprite;

/// What all modules of one game are wired to.
struct Switchboard {
    Bus bus{};
    Values run_state{};
    Values lasting_state{};
    std::shared_ptr<const Atlas> atlas{};
    std::shared_ptr<Profile> profile{};     ///< Null unless the game is played by hand.
    std::shared_ptr<RecentEvents> recent{}; ///< Null until somebody asks for it.
    std::vector<Stopwatch*> stopwatches{};
};

class Module {
public:
    Module(Name name, ModuleKind kind, Switchboard& board, const Config& config);
    Module(const Module&) = delete;
    Module& operator=(const Module&) = delete;

    // ---- Events

    /// Calls `handler(const Event&)` for each fact, command or phase of that type.
    template <typename Event, typename Handler>
    void on(const Handler& handler) {
        constexpr bool fits = std::invocable<const Handler&, const Event&>;
        static_assert(fits, "a handler takes a const reference to its event, and is not mutable: see on_reset");
        if constexpr (fits) {
            const auto listener = [&bus = board_.bus, handler](const Burst& burst) {
                Seq seq = burst.first;
                for (const Event& event : std::span(static_cast<const Event*>(burst.events), burst.count)) {
                    bus.set_handling(seq);
                    handler(event);
                    ++seq.value;
                }
            };
            listen(event_type<Event>(), slot(listener));
        }
    }

    /// Calls `handler` for every fact and command, whatever its type. For presentation only.
    void on_any(std::function<void(const Envelope&)> handler);

    template <typename Event>
    const Publisher<Event>& publisher() {
        declare(contract_.publishes, event_type<Event>());
        return keep(Publisher<Event>(board_.bus, name(), contract_.kind));
    }

    /// The event that is being handled. Keep it to name it as the cause of a later one.
    Seq cause() const { return board_.bus.handling(); }

    /// The latest events, for following causes (core/bus/recent.hpp). For presentation only.
    const RecentEvents& recent();

    /// One for each module, for measuring where the time goes. For presentation only.
    const std::vector<Stopwatch*>& stopwatches() const;

    // ---- State

    /// The module's state, which each Reset replaces with `fresh(reset)`. Start-up is just the first Reset.
    template <std::invocable<const Reset&> Fresh>
    auto& on_reset(Fresh fresh) {
        using State = std::invoke_result_t<Fresh, const Reset&>;
        auto& state = board_.run_state.add<State>();
        if constexpr (StateValue<State>) {
            on<Reset>([&state, fresh](const Reset& reset) { state = fresh(reset); });
        }
        return state;
    }

    /// The same with `fresh(reset, previous_state)`, for what presentation shows across a Reset.
    template <typename State, std::invocable<const Reset&, const State&> Fresh>
    State& on_reset_from_previous(Fresh fresh) {
        require_presentation("on_reset_from_previous");
        auto& state = board_.run_state.add<State>();
        on<Reset>([&state, fresh](const Reset& reset) { state = fresh(reset, std::as_const(state)); });
        return state;
    }

    /// State that outlives runs, such as a menu's cursor. Reset and Rewind leave it alone. For presentation only.
    template <typename State>
    State& lasting() {
        require_presentation("lasting");
        return board_.lasting_state.add<State>();
    }

    /// Lasting state that is also kept on disk: a described struct (core/save/saved.hpp), loaded now and written soon
    /// after each change. `check` may refuse what was loaded, with an InputError. Unless the game is played by hand,
    /// no file is touched.
    template <typename State>
    State& saved(SavePlace place = {}, void (*check)(const State&) = nullptr) {
        require_presentation("saved");
        auto& state = board_.lasting_state.add<State>();
        keep_on_disk(Saved::of(state, std::move(place), check));
        return state;
    }

    /// Whether a person is at the controls, and not a script, the monkey or a replay. For presentation only.
    bool by_hand() const;
    /// Whether, besides, the command line has changed no rule and no level, so that a score may stand as a record.
    bool by_the_book() const;

    /// This module's own stream of random numbers for the run, and its own supply of ids. Keep them in the state.
    Random random(const Reset& reset) const;
    Ids ids() const { return Ids(name()); }

    // ---- Things that never change in play

    /// The numbers in config/NAME.toml, as a described struct of the types in core/config/units.hpp. Call it once.
    template <typename Tuning>
    const Tuning& tuning() {
        auto& values = kept_.add<Tuning>();
        set_tuner([&values](TuningReader& reader) { values = read_tuning<Tuning>(reader); });
        return values;
    }

    /// A sprite from resources/sprites. A name that is not there is an InputError. Keep the reference, not a copy
    /// of what is in it, which changes when its sheet is saved.
    const Sprite& sprite(std::string_view sprite_name) const;

    /// Claims a kind of level object.
    void spawns(std::string_view kind);

    /// Keeps a constant, such as a bundle of publishers or sprites, for handlers to capture.
    template <typename Constant>
    const Constant& keep(const Constant& constant) {
        return *static_cast<const Constant*>(kept_.add(MouldOf<Constant>::mould, &constant));
    }

    // ---- For the host

    Name name() const { return contract_.name; }
    const Contract& contract() const { return contract_; }

    /// Whether ticks are being simulated again, for a rewind or a seek, so that nothing may reach the outside world.
    bool muted() const { return board_.bus.muted(); }

    /// Reads the tuning again. Throws InputError if the config does not suit it.
    void tune(const Config& config) const;

private:
    template <typename Listener>
    Signal::Slot slot(const Listener& listener) {
        return {[](const void* kept, const Burst& burst) { (*static_cast<const Listener*>(kept))(burst); },
                &keep(listener)};
    }

    void listen(const EventType& type, Signal::Slot slot);
    void set_tuner(std::function<void(TuningReader&)> tuner);
    void keep_on_disk(Saved saved);
    void require_presentation(std::string_view what) const;
    static void declare(std::vector<const EventType*>& list, const EventType& type);

    Contract contract_;
    Stopwatch stopwatch_;
    Switchboard& board_;
    const Config& config_;
    std::function<void(TuningReader&)> tuner_;
    Values kept_;
    std::vector<Connection> connections_;
};

/// A line of modules/meson.build.
struct ModuleEntry {
    Name name;
    ModuleKind kind;
    std::function<void(Module&)> wire;
};

} // namespace signalfire
