// The rules of the bus, on modules that exist only here.
#include "core/bus/recent.hpp"
#include "core/config/config.hpp"
#include "core/text/files.hpp"
#include "tests/support/room.hpp"
#include "tests/support/scratch.hpp"

#include <doctest/doctest.h>

namespace signalfire {
namespace {

struct Ping {
    int number = 0;
};
BOOST_DESCRIBE_STRUCT(Ping, (), (number))

struct Pong {
    int number = 0;
};
BOOST_DESCRIBE_STRUCT(Pong, (), (number))

struct Shown {};
BOOST_DESCRIBE_STRUCT(Shown, (), ())

struct Misfit {
    std::string number;
};
BOOST_DESCRIBE_STRUCT(Misfit, (), (number))

struct Timed {
    int tick = 0;
};
BOOST_DESCRIBE_STRUCT(Timed, (), (tick))

struct Forged {
    static constexpr auto event_class = EventClass::gameplay;
};
BOOST_DESCRIBE_STRUCT(Forged, (), ())

namespace twin {
struct Ping {};
BOOST_DESCRIBE_STRUCT(Ping, (), ())
} // namespace twin

using Wire = std::function<void(Module&)>;

ModuleEntry gameplay(Name name, Wire wire) {
    return {name, ModuleKind::gameplay, std::move(wire)};
}

ModuleEntry presentation(Name name, Wire wire) {
    return {name, ModuleKind::presentation, std::move(wire)};
}

/// A game of just these modules, with its first Reset due.
struct Bench : Game {
    explicit Bench(std::vector<ModuleEntry> modules)
        : Game({std::move(modules), {{"core", read_section(game_folder() / "config/core.toml")}}, shared_atlas()}) {
        Game& game = *this;
        game.send(level_loaded(level_from_drawing("P")));
        game.send(Reset{{"room"}, 1});
        host().on_any([this](const Envelope& envelope) {
            log.emplace_back(envelope);
            names += envelope.type->name + " ";
        });
    }

    std::vector<Letter> log;
    std::string names;
};

std::string mistake_in(const std::vector<ModuleEntry>& modules) {
    return refusal([&] { Bench(modules).tick(); });
}

/// Publishes `event` whenever it hears a Heard.
template <typename Heard, typename Event>
Wire answers(Event event) {
    return [event](Module& m) {
        const auto& publish = m.publisher<Event>();
        m.on<Heard>([&publish, event](const Heard&) { publish(event); });
    };
}

template <typename Event>
void hears(Module& m) {
    m.on<Event>([](const Event&) {});
}

template <typename Event>
void publishes(Module& m) {
    m.publisher<Event>();
}

} // namespace

TEST_CASE("facts are delivered first in, first out, whatever their types, and numbered without a gap") {
    const auto volley = [](Module& m) {
        const auto& ping = m.publisher<Ping>();
        const auto& pong = m.publisher<Pong>();
        m.on<Tick>([&](const Tick&) {
            CHECK(ping({1}) == Seq{3});
            ping({2});
            pong({3});
            CHECK(ping({4}) == Seq{6});
        });
    };
    Bench bench({gameplay("a", volley), gameplay("b", answers<Pong>(Ping{5}))});
    bench.tick();
    REQUIRE(bench.names == "LevelLoaded Reset Ping Ping Pong Ping Ping ");
    for (int seq = 1; const Letter& letter : bench.log) {
        CHECK(letter.seq.value == seq);
        CHECK((letter.as<Ping>() == nullptr || letter.as<Ping>()->number == seq - 2));
        ++seq;
    }
    CHECK(bench.log[5].publisher == "a");
    CHECK(bench.log[6].publisher == "b");
}

TEST_CASE("modules hear in order of name, and all hear a cause before any hears its effect") {
    std::string heard;
    const auto listener = [&](Module& m) {
        m.on<Ping>([&](const Ping&) { heard += m.name().string() + ":Ping "; });
        m.on<Pong>([&](const Pong&) { heard += m.name().string() + ":Pong "; });
    };
    Bench({gameplay("z", listener), gameplay("b", answers<Ping>(Pong{})), presentation("a", listener),
           gameplay("c", answers<Tick>(Ping{}))})
        .tick();
    CHECK(heard == "a:Ping z:Ping a:Pong z:Pong ");
}

TEST_CASE("a handler that publishes what it hears is not re-entered, and each event is the cause of the next") {
    std::string steps;
    const auto countdown = [&](Module& m) {
        const auto& ping = m.publisher<Ping>();
        m.on<Ping>([&](const Ping& heard) {
            steps += "(";
            if (heard.number > 0) {
                ping({heard.number - 1});
            }
            steps += std::to_string(heard.number) + ")";
        });
    };
    Bench bench({gameplay("a", answers<Tick>(Ping{2})), gameplay("b", countdown)});
    bench.tick();
    CHECK(steps == "(2)(1)(0)");
    CHECK(bench.log[2].cause == Seq{});
    CHECK(bench.log[3].cause == bench.log[2].seq);
    CHECK(bench.log[4].cause == bench.log[3].seq);
}

TEST_CASE("each event of a run is the cause of its own effects, and a kept cause reaches across ticks") {
    const auto delayer = [](Module& m) {
        const auto& pong = m.publisher<Pong>();
        auto& kept = m.on_reset([](const Reset&) { return std::vector<Seq>{}; });
        m.on<Ping>([&](const Ping&) { kept.push_back(m.cause()); });
        m.on<Tick>([&](const Tick&) { std::ranges::for_each(kept, [&](Seq cause) { pong({}, cause); }); });
    };
    const RecentEvents* recent = nullptr;
    Bench bench({gameplay("a", answers<Move>(Ping{1})), gameplay("b", answers<Move>(Ping{2})), gameplay("c", delayer),
                 presentation("d", [&](Module& m) { recent = &m.recent(); })});
    bench.tick();
    bench.tick();
    REQUIRE(bench.names == "LevelLoaded Reset Ping Ping Pong Pong Ping Ping ");
    CHECK(bench.log[4].cause == bench.log[2].seq);
    const auto chain = recent->chain(bench.log[5].seq);
    REQUIRE(chain.size() == 2);
    CHECK(chain[1].as<Ping>()->number == 2);
    CHECK(recent->latest(3).front().seq == bench.log.back().seq);
    CHECK(recent->latest(3).back().as<Pong>() != nullptr);
}

TEST_CASE("the phases come in order, untraced, and the queue is drained after each") {
    std::string order;
    const auto watcher = [&](Module& m) {
        m.on<Reset>([&](const Reset&) { order += "Reset "; });
        m.on<Tick>([&](const Tick&) { order += "Tick "; });
        m.on<Move>([&](const Move&) { order += "Move "; });
        m.on<Strike>([&](const Strike&) { order += "Strike "; });
        m.on<Settled>([&](const Settled&) { order += "Settled"; });
        m.on<Ping>([&](const Ping& ping) { order += std::to_string(ping.number) + " "; });
    };
    Bench bench({gameplay("a", answers<Reset>(Ping{1})), gameplay("b", answers<Tick>(Ping{2})),
                 gameplay("c", answers<Strike>(Ping{3})), gameplay("z", watcher)});
    bench.tick();
    CHECK(order == "Reset 1 Tick 2 Move Strike 3 Settled");
    CHECK(bench.names == "LevelLoaded Reset Ping Ping Ping ");
}

TEST_CASE("presentation's facts wait for gameplay's, and its commands for the next tick") {
    Bench bench({presentation("a", answers<Ping>(Shown{})), presentation("b", answers<Ping>(ShieldSet{})),
                 gameplay("c", answers<Move>(Ping{})), gameplay("d", answers<Strike>(Pong{}))});
    bench.tick();
    CHECK(bench.names == "LevelLoaded Reset Ping Pong Shown ");
    CHECK(bench.log[4].event_class == EventClass::presentation);
    CHECK(bench.log[4].cause == bench.log[2].seq);
    bench.tick();
    CHECK(bench.log[5].as<ShieldSet>() != nullptr);
    CHECK(bench.log[5].publisher == "b");
    CHECK(bench.log[5].cause == bench.log[2].seq);
}

TEST_CASE("an Input that changes nothing is not delivered, but one straight after a Reset is a new press") {
    Bench bench({});
    bench.tick();
    for (const Buttons held : {Buttons{}, {Button::fire}, {Button::fire}}) {
        bench.send(Input{held});
        bench.tick();
    }
    bench.send(Reset{});
    bench.send(Input{{Button::fire}});
    bench.tick();
    CHECK(bench.names == "LevelLoaded Reset Input RunEnded Reset Input ");
}

TEST_CASE("Reset, restore and Rewind replace a module's state, and leave lasting state alone") {
    int* run = nullptr;
    int* resets = nullptr;
    int* lasting = nullptr;
    Bench bench({presentation("a", [&](Module& m) {
        run = &m.on_reset([](const Reset&) { return 100; });
        resets = &m.on_reset_from_previous<int>([](const Reset&, int before) { return before + 1; });
        lasting = &m.lasting<int>();
        m.on<Settled>([&](const Settled&) { *lasting += ++*run > 0 ? 1 : 0; });
    })});
    Game::Moment moment;
    bench.tick();
    bench.save(moment);
    bench.tick();
    bench.restore(moment);
    CHECK(std::array{*run, *resets, *lasting} == std::array{101, 1, 2});
    bench.tick();
    bench.tick();
    bench.send(Rewind{.ticks = Ticks{1}});
    bench.tick();
    CHECK(std::array{*run, *resets, *lasting} == std::array{103, 1, 5});
    bench.send(Reset{});
    bench.tick();
    CHECK(std::array{*run, *resets, *lasting} == std::array{101, 2, 6});
}

TEST_CASE("a module's random numbers depend on the seed and its own name alone") {
    std::map<std::string, std::vector<std::uint32_t>> rolls;
    const auto roller = [&](Module& m) {
        m.on<Reset>([&](const Reset& reset) { rolls[m.name().string()].push_back(m.random(reset).bits()); });
    };
    Bench both({gameplay("a", roller), gameplay("b", roller)});
    both.send(Reset{.seed = 2});
    both.tick();
    Bench({gameplay("b", roller)}).tick();
    CHECK(rolls["a"][0] != rolls["b"][0]);
    CHECK(rolls["b"][0] != rolls["b"][1]);
    CHECK(rolls["b"][0] == rolls["b"][2]);
}

TEST_CASE("a stopwatch counts only while it runs") {
    Bench bench({gameplay("a", answers<Tick>(Ping{}))});
    Stopwatch& stopwatch = *bench.host().stopwatches().at(1);
    bench.tick();
    CHECK(stopwatch.module == "a");
    CHECK(stopwatch.seconds == 0);
    stopwatch.running = true;
    bench.tick();
    CHECK(stopwatch.seconds > 0);
}

TEST_CASE("a cascade that does not end is stopped, and its cycle named") {
    const auto start = gameplay("start", answers<Tick>(Ping{}));
    CHECK(mistake_in({start, gameplay("a", answers<Ping>(Pong{})), gameplay("b", answers<Pong>(Ping{}))}) ==
          "these events cause one another without end: Ping (from b) -> Pong (from a)");
    CHECK(mistake_in({start, gameplay("a", answers<Ping>(Ping{})), gameplay("b", answers<Ping>(Ping{}))}) ==
          "these events cause one another without end: Ping (from a) -> Ping (from b)");
}

TEST_CASE("an exception in a handler names the module and the event") {
    const auto start = gameplay("start", answers<Tick>(Ping{}));
    const auto thrower = [](const auto& thrown) {
        return gameplay("a", [thrown](Module& m) { m.on<Ping>([thrown](const Ping&) { throw thrown; }); });
    };
    CHECK(mistake_in({start, thrower(std::out_of_range("no such slot"))}) == "module 'a' failed on Ping: no such slot");
    CHECK_MENTIONS(mistake_in({start, thrower(7)}), "module 'a' failed on Ping: ");
}

TEST_CASE("publishing during Draw is refused") {
    Bench bench({gameplay("a", answers<Draw>(Ping{}))});
    Canvas canvas(shared_atlas());
    bench.tick();
    CHECK(refusal([&] { bench.simulation().draw(canvas, {}); }) ==
          "module 'a' published during View or Draw, which must change nothing");
}

TEST_CASE("wiring that breaks a rule fails at start-up, naming the module and the event") {
    const auto spawner = [](Module& m) { m.spawns("crate"); };
    const std::vector<std::pair<std::vector<ModuleEntry>, std::string>> cases{
        {{gameplay("a", publishes<Reset>)}, "gameplay module 'a' publishes the command Reset"},
        {{gameplay("a", hears<Shown>), presentation("b", publishes<Shown>)},
         "gameplay module 'a' hears Shown, a presentation event of 'b'"},
        {{gameplay("a", hears<PaceRequested>)}, "gameplay module 'a' hears PaceRequested, a presentation event"},
        {{gameplay("a", publishes<Ping>), presentation("b", publishes<Ping>)},
         "presentation module 'b' publishes Ping, as does the gameplay module 'a'"},
        {{presentation("a", publishes<Forged>)}, "presentation module 'a' publishes the gameplay event Forged"},
        {{presentation("a", hears<Tick>)}, "presentation module 'a' hears Tick, which is for gameplay modules only"},
        {{presentation("a", hears<Move>)}, "presentation module 'a' hears Move, which is for gameplay modules only"},
        {{gameplay("a", hears<Frame>)}, "gameplay module 'a' hears Frame, which is for presentation modules only"},
        {{gameplay("a", hears<View>)}, "gameplay module 'a' hears View, which is for presentation modules only"},
        {{gameplay("a", publishes<Ping>), gameplay("b", hears<twin::Ping>)},
         "gameplay module 'b' uses an event named Ping, and 'a' uses another of that name"},
        {{gameplay("a", publishes<Misfit>), gameplay("b", publishes<Ping>)},
         "Ping, used by module 'b', has a field 'number' of type integer, but in Misfit it is of type string"},
        {{gameplay("a", publishes<Timed>)}, "Timed, used by module 'a', has a field 'tick', a name that every"},
        {{gameplay("a", spawner), gameplay("b", spawner)}, "gameplay module 'b' spawns 'crate', which 'a' has claimed"},
        {{gameplay("a", hears<Ping>), gameplay("a", hears<Pong>)}, "module 'a' has the same name as another"},
        {{gameplay("a", [](Module& m) { m.lasting<int>(); })}, "gameplay module 'a' calls lasting, which is for"},
        {{gameplay("a", [](Module& m) { m.recent(); })}, "gameplay module 'a' calls recent, which is for"},
        {{gameplay("a", [](Module& m) { m.on_any({}); })}, "gameplay module 'a' calls on_any, which is for"},
        {{gameplay("a", [](Module& m) { m.stopwatches(); })}, "gameplay module 'a' calls stopwatches, which is for"},
        {{gameplay("a", [](Module& m) { m.sprite("drun"); })},
         "no sheet has a sprite named 'drun'; did you mean 'drum'"},
    };
    for (const auto& [modules, message] : cases) {
        CHECK_MENTIONS(mistake_in(modules), message);
    }
    CHECK(mistake_in({gameplay("a", hears<Ping>), gameplay("b", publishes<PaceRequested>)}) == "accepted");
}

} // namespace signalfire
