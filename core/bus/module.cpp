#include "core/bus/module.hpp"

#include "core/bus/recent.hpp"
#include "core/draw/atlas.hpp"
#include "core/save/profile.hpp"
#include "core/text/hash.hpp"

namespace signalfire {

Module::Module(Name name, ModuleKind kind, Switchboard& board, const Config& config)
    : contract_{name, kind}, stopwatch_{name}, board_(board), config_(config) {
    board.stopwatches.push_back(&stopwatch_);
}

void Module::on_any(std::function<void(const Envelope&)> handler) {
    require_presentation("on_any");
    contract_.hears_everything = true;
    const auto opening = [&bus = board_.bus, handler = std::move(handler)](const Burst& burst) {
        bus.set_handling(burst.first);
        handler(*static_cast<const Envelope*>(burst.events));
    };
    connections_.push_back(board_.bus.connect_to_all(name(), slot(opening), &stopwatch_));
}

const RecentEvents& Module::recent() {
    require_presentation("recent");
    contract_.hears_everything = true;
    if (!board_.recent) {
        board_.recent = std::make_shared<RecentEvents>();
        on_any([&recent = *board_.recent](const Envelope& envelope) { recent.remember(envelope); });
    }
    return *board_.recent;
}

const std::vector<Stopwatch*>& Module::stopwatches() const {
    require_presentation("stopwatches");
    return board_.stopwatches;
}

bool Module::by_hand() const {
    require_presentation("by_hand");
    return board_.profile != nullptr;
}

bool Module::by_the_book() const {
    return by_hand() && board_.profile->standard_rules();
}

void Module::keep_on_disk(Saved saved) {
    if (saved.place.name.empty()) {
        saved.place.name = name().string();
    }
    if (board_.profile) {
        board_.profile->add(std::move(saved));
    }
}

Random Module::random(const Reset& reset) const {
    return Random(stable_hash(name().view()) ^ (std::uint64_t{reset.seed.value_or(0)} << 32));
}

const Sprite& Module::sprite(std::string_view sprite_name) const {
    return board_.atlas->sprite(sprite_name);
}

void Module::spawns(std::string_view kind) {
    contract_.spawns.emplace_back(kind);
}

void Module::tune(const Config& config) const {
    TuningReader reader(config, name().string());
    if (tuner_) {
        tuner_(reader);
    }
    reader.finish();
}

void Module::listen(const EventType& type, Signal::Slot slot) {
    declare(contract_.hears, type);
    connections_.push_back(board_.bus.channel(type).signal.connect(name(), slot, &stopwatch_));
}

void Module::set_tuner(std::function<void(TuningReader&)> tuner) {
    if (tuner_) {
        throw ModuleError("module '" + name().string() + "' asks for its tuning twice; nest one struct in the other");
    }
    tuner_ = std::move(tuner);
    tune(config_);
}

void Module::require_presentation(std::string_view what) const {
    if (contract_.kind != ModuleKind::presentation) {
        throw ModuleError("gameplay module '" + name().string() + "' calls " + std::string(what) +
                          ", which is for presentation modules only");
    }
}

void Module::declare(std::vector<const EventType*>& list, const EventType& type) {
    if (std::ranges::find(list, &type) == list.end()) {
        list.push_back(&type);
    }
}

} // namespace signalfire
