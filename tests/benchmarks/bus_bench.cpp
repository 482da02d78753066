// The bus beside EnTT's queued dispatcher and a default Signals2 signal. Each event has three listeners.
#include "core/events/combat.hpp"
#include "core/events/lifecycle.hpp"
#include "tests/benchmarks/solutions.hpp"

#include <benchmark/benchmark.h>
#include <boost/signals2/signal.hpp>

#if __has_include(<entt/signal/dispatcher.hpp>)
#include <entt/signal/dispatcher.hpp>
#define HAS_ENTT
#endif

#include <deque>

namespace signalfire {
namespace {

struct Bumped {
    int amount = 0;
    Point at{};
};
BOOST_DESCRIBE_STRUCT(Bumped, (), (amount, at))

struct Listener {
    std::int64_t sum = 0;

    template <typename Event>
    void hear(const Event& event) {
        sum += event.at.x;
    }
};

template <typename... Events>
class OurBus {
public:
    OurBus() : publishers_(module("sender").template publisher<Events>()...) {
        for (Listener& listener : listeners_) {
            Module& m = module("listener");
            (m.on<Events>([&](const Events& event) { listener.hear(event); }), ...);
        }
    }
    template <typename Event>
    void send(const Event& event) {
        std::get<Publisher<Event>>(publishers_)(event);
    }
    void deliver() { board_.bus.drain_presentation(); }

private:
    Module& module(Name name) { return modules_.emplace_back(name, ModuleKind::presentation, board_, config_); }

    Config config_;
    Switchboard board_;
    std::deque<Module> modules_;
    std::array<Listener, 3> listeners_;
    std::tuple<Publisher<Events>...> publishers_;
};

template <typename Event>
class PlainSignal {
public:
    PlainSignal() {
        for (Listener& listener : listeners_) {
            signal_.connect([&](const Event& event) { listener.hear(event); });
        }
    }
    void send(const Event& event) { signal_(event); }
    void deliver() {}

private:
    boost::signals2::signal<void(const Event&)> signal_;
    std::array<Listener, 3> listeners_;
};

template <typename Carrier>
void send_bursts(benchmark::State& state) {
    Carrier carrier;
    const auto count = static_cast<int>(state.range());
    for ([[maybe_unused]] const auto turn : state) {
        for (int i = 0; i < count; ++i) {
            carrier.send(Bumped{1, {i, i}});
        }
        carrier.deliver();
        benchmark::DoNotOptimize(carrier);
    }
    state.SetItemsProcessed(state.iterations() * count);
}

/// Sends the commonest events of stage 1's solution in their order, and delivers after each tick that had any.
template <template <typename...> class Carrier, typename... Events>
void send_mix_of(benchmark::State& state) {
    std::vector<std::vector<std::variant<Events...>>> ticks;
    Solved solved("outpost");
    (solved.game.host().on<Events>([&](const Events& event) { ticks.back().emplace_back(event); }), ...);
    while (!solved.done()) {
        if (ticks.empty() || !ticks.back().empty()) {
            ticks.emplace_back();
        }
        solved.tick();
    }

    Carrier<Events...> carrier;
    std::int64_t sent = 0;
    for ([[maybe_unused]] const auto turn : state) {
        for (const auto& events : ticks) {
            for (const auto& event : events) {
                std::visit([&](const auto& each) { carrier.send(each); }, event);
            }
            carrier.deliver();
            sent += std::ssize(events);
        }
        benchmark::DoNotOptimize(carrier);
    }
    state.SetItemsProcessed(sent);
}

template <template <typename...> class Carrier>
void send_mix(benchmark::State& state) {
    send_mix_of<Carrier, Moved, Triggered, Fired, Impacted, Hit, Damaged, Died, Spawned, Jumped, Landed, Telegraphed>(
        state);
}

BENCHMARK(send_bursts<OurBus<Bumped>>)->Name("bus")->Arg(1)->Arg(256);
BENCHMARK(send_bursts<PlainSignal<Bumped>>)->Name("signals2")->Arg(1);
BENCHMARK(send_mix<OurBus>)->Name("bus/mix");

#ifdef HAS_ENTT
template <typename... Events>
class Dispatcher {
public:
    Dispatcher() {
        for (Listener& listener : listeners_) {
            (dispatcher_.sink<Events>().template connect<&Listener::hear<Events>>(listener), ...);
        }
    }
    template <typename Event>
    void send(const Event& event) {
        dispatcher_.enqueue(event);
    }
    void deliver() { dispatcher_.update(); }

private:
    entt::dispatcher dispatcher_;
    std::array<Listener, 3> listeners_;
};

BENCHMARK(send_bursts<Dispatcher<Bumped>>)->Name("entt")->Arg(1)->Arg(256);
BENCHMARK(send_mix<Dispatcher>)->Name("entt/mix");
#endif

} // namespace
} // namespace signalfire
