#include "core/trace/recorder.hpp"

#include "core/text/json.hpp"
#include "core/version.hpp"

#include <fmt/chrono.h>

#include <random>

namespace signalfire {
namespace {

constexpr int ticks_between_checksums = 300;

std::string new_run_id() {
    constexpr std::string_view letters = "0123456789abcdefghijklmnopqrstuvwxyz";
    std::random_device entropy;
    std::string id(10, ' ');
    std::ranges::generate(id, [&] { return letters[entropy() % letters.size()]; });
    return id;
}

Json list_modules(const std::vector<Contract>& contracts) {
    std::string json = "[";
    for (const Contract& contract : std::span(contracts).subspan(1)) {
        append_separator(json);
        json += fmt::format(R"({{"name":{},"kind":"{}"}})", json_quoted(contract.name.view()), name_of(contract.kind));
    }
    return {json + "]"};
}

Json describe_events(const Vocabulary& vocabulary) {
    std::string json = "{";
    for (const auto& [type, event_class] : vocabulary) {
        if (event_class != EventClass::phase) {
            append_key(json, type->name);
            json += fmt::format(R"({{"class":"{}","fields":{{)", name_of(event_class));
            for (const FieldInfo& field : type->fields) {
                append_key(json, field.name);
                append_quoted(json, name_of(field.type));
            }
            json += "}}";
        }
    }
    return {json + "}"};
}

} // namespace

Recorder::Recorder(Game& game) : game_(game), publish_checksum_(game.host().publisher<Checksum>()), run_(new_run_id()) {
    const Simulation& simulation = game.simulation();
    const TraceStarted header{.version = std::string(version),
                              .started = fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr))),
                              .modules = list_modules(simulation.contracts()),
                              .config = {config_to_json(simulation.config())},
                              .events = describe_events(simulation.vocabulary())};
    record({&event_type<TraceStarted>(), &header, EventClass::presentation, core_name});
    game.host().on_any([this](const Envelope& envelope) {
        if (!game_.host().muted()) {
            record(envelope);
        }
    });
}

void Recorder::after_tick() {
    if (game_.now() % ticks_between_checksums == 0) {
        checksum();
    }
}

void Recorder::checksum() {
    publish_checksum_({hash_.take()});
    game_.simulation().bus().drain_presentation();
}

void Recorder::record(const Envelope& envelope) {
    if (envelope.as<Reset>() != nullptr && std::exchange(had_reset_, true)) {
        run_ = new_run_id();
    }
    const std::string_view fields = writer_.append(lines_, envelope, game_.now(), run_);
    if (envelope.event_class == EventClass::gameplay) {
        hash_.add(game_.now(), envelope.type->name, fields);
    }
}

} // namespace signalfire
