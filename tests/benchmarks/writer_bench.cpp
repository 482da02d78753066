// Writing the events of real play to a file: the game's writer, against one spdlog call a line. Both write the same
// bytes, and flush equally often.
#include "core/app/setup.hpp"
#include "core/events/combat.hpp"
#include "core/events/lifecycle.hpp"
#include "core/game/monkey.hpp"
#include "core/trace/line_writer.hpp"
#include "core/trace/trace_file.hpp"
#include "tests/support/scratch.hpp"

#include <benchmark/benchmark.h>
#include <spdlog/sinks/basic_file_sink.h>
#include <spdlog/spdlog.h>

namespace signalfire {
namespace {

constexpr std::string_view run = "k3x9q2m7ab";
constexpr std::size_t events_between_flushes = 256;

struct Heard {
    Letter letter;
    std::int64_t tick;
};

/// The five commonest kinds of event in ten minutes of the monkey's play.
std::vector<Heard> played_events() {
    std::vector<Heard> events;
    Game game(load_setup({}));
    game.host().on_any([&](const Envelope& heard) {
        if (heard.as<Moved>() || heard.as<Triggered>() || heard.as<Fired>() || heard.as<Impacted>() ||
            heard.as<Hit>()) {
            events.push_back({Letter(heard), game.now()});
        }
    });
    game.send(Reset{.level = {std::string(first_stage)}, .mode = Mode::monkey});
    for (Monkey monkey(1); game.now() < std::int64_t{600} * ticks_per_second; game.tick()) {
        monkey.feed(game);
    }
    return events;
}

#define OPENING R"({{"seq":{},"tick":{},"run":"{}","event":"{}","module":"{}","cause":{},)"

void log_line(spdlog::logger& log, const Envelope& envelope, std::int64_t tick) {
    const fmt::format_int digits(envelope.cause.value);
    const std::string_view cause = envelope.cause == Seq{} ? "null" : std::string_view(digits.data(), digits.size());
    const auto line = [&](std::string_view format, const auto&... fields) {
        log.info(fmt::runtime(format), envelope.seq.value, tick, run, envelope.type->name, envelope.publisher.view(),
                 cause, fields...);
    };
    if (const auto* moved = envelope.as<Moved>()) {
        line(OPENING R"("target":"{}:{}","x":{},"y":{}}})", moved->target.owner.view(), moved->target.number,
             moved->at.x, moved->at.y);
    } else if (const auto* pull = envelope.as<Triggered>()) {
        line(OPENING R"("source":"{}:{}","kind":"{}","weapon":"{}","x":{},"y":{},"aim":{}}})",
             pull->source.owner.view(), pull->source.number, pull->kind.view(), pull->weapon.view(), pull->at.x,
             pull->at.y, pull->aim.value);
    } else if (const auto* shot = envelope.as<Fired>()) {
        line(OPENING R"("source":"{}:{}","kind":"{}","weapon":"{}","team":"{}","x":{},"y":{},"velocity_x":{},)"
                     R"("velocity_y":{},"amount":{},"life_ticks":{},"sprite":"{}","pierces":{},"gravity":{},)"
                     R"("radius":{}}})",
             shot->source.owner.view(), shot->source.number, shot->kind.view(), shot->weapon.view(),
             name_of(shot->team), shot->at.x, shot->at.y, shot->velocity.x.to_double(), shot->velocity.y.to_double(),
             shot->amount, shot->life_ticks.count, shot->sprite.view(), shot->pierces, shot->gravity.to_double(),
             shot->radius);
    } else if (const auto* impact = envelope.as<Impacted>()) {
        line(OPENING R"("weapon":"{}","team":"{}","x":{},"y":{}}})", impact->weapon.view(), name_of(impact->team),
             impact->at.x, impact->at.y);
    } else if (const auto* hit = envelope.as<Hit>()) {
        line(OPENING R"("target":"{}:{}","source":"{}:{}","source_kind":"{}","weapon":"{}","amount":{},"x":{},"y":{},)"
                     R"("push_x":{},"push_y":{}}})",
             hit->target.owner.view(), hit->target.number, hit->source.owner.view(), hit->source.number,
             hit->source_kind.view(), hit->weapon.view(), hit->amount, hit->at.x, hit->at.y, hit->push.x.to_double(),
             hit->push.y.to_double());
    }
}

class SpdlogCalls {
public:
    explicit SpdlogCalls(const std::filesystem::path& file)
        : log_("lines", std::make_shared<spdlog::sinks::basic_file_sink_st>(file.string(), /*truncate=*/true)) {
        log_.set_pattern("%v");
    }
    void add(const Heard& event) { log_line(log_, event.letter, event.tick); }
    void flush() { log_.flush(); }

private:
    spdlog::logger log_;
};

class OurWriter {
public:
    explicit OurWriter(const std::filesystem::path& file) : file_(TraceFile::at(file)) {}
    void add(const Heard& event) { writer_.append(lines_, event.letter, event.tick, run); }
    void flush() {
        file_.write(lines_);
        lines_.clear();
    }

private:
    TraceFile file_;
    LineWriter writer_;
    std::string lines_;
};

template <typename Writer>
void write_all(Writer& writer, const std::vector<Heard>& events) {
    for (std::size_t i = 0; i < events.size(); ++i) {
        writer.add(events[i]);
        if ((i + 1) % events_between_flushes == 0) {
            writer.flush();
        }
    }
    writer.flush();
}

/// Items are events.
template <typename Writer>
void write_trace(benchmark::State& state) {
    const Scratch scratch;
    const std::vector<Heard> events = played_events();
    Writer writer(scratch / "timed.jsonl");
    for ([[maybe_unused]] const auto turn : state) {
        write_all(writer, events);
    }
    state.SetItemsProcessed(state.iterations() * std::ssize(events));
    state.SetBytesProcessed(static_cast<std::int64_t>(file_size(scratch / "timed.jsonl")));
}

constexpr int turns = 100;
BENCHMARK(write_trace<OurWriter>)->Iterations(turns)->Unit(benchmark::kMillisecond);
BENCHMARK(write_trace<SpdlogCalls>)->Iterations(turns)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace signalfire
