#include "core/game/simulation.hpp"

#include "core/bus/recent.hpp"

namespace signalfire {
namespace {

const Body* find_player(const SpatialIndex<Body>& bodies) {
    const auto found = std::ranges::find(bodies.all(), Role::player, &Body::role);
    return found == bodies.all().end() ? nullptr : &*found;
}

} // namespace

Simulation::Simulation(std::vector<ModuleEntry> entries, Config config, std::shared_ptr<const Atlas> atlas,
                       std::shared_ptr<Profile> profile)
    : config_(std::move(config)), board_{.atlas = std::move(atlas), .profile = std::move(profile)} {
    modules_.emplace_back(core_name, ModuleKind::presentation, board_, config_);
    run_ = &host().on_reset([](const Reset& reset) { return Run{reset.level->tiles.bounds()}; });
    settings_ = &hear_settings(host());

    std::ranges::sort(entries, {}, &ModuleEntry::name);
    for (const ModuleEntry& entry : entries) {
        Module& module = modules_.emplace_back(entry.name, entry.kind, board_, config_);
        entry.wire(module);
        module.tune(config_);
    }
}

std::vector<Contract> Simulation::contracts() const {
    std::vector<Contract> contracts;
    std::ranges::transform(modules_, std::back_inserter(contracts), &Module::contract);
    return contracts;
}

void Simulation::set_config(Config config) {
    const auto tune_all = [&](const Config& with) {
        for (const Module& module : modules_) {
            module.tune(with);
        }
    };
    try {
        tune_all(config);
    } catch (const InputError&) {
        tune_all(config_);
        throw;
    }
    config_ = std::move(config);
}

void Simulation::advance(const Controls& controls) {
    solids_.clear();
    const TileGrid* tiles = &no_tiles_;
    const Tick tick{controls, Collector(solids_), tiles};
    bus().emit_phase(tick_, &tick);
    solids_.build();

    bodies_.clear();
    const Ground ground{run_->bounds, *tiles, solids_};
    const Move move{ground, Collector(bodies_)};
    bus().emit_phase(move_, &move);
    bodies_.build();

    const World world{ground, bodies_, find_player(bodies_)};
    const Strike strike{world};
    bus().emit_phase(strike_, &strike);

    const Settled settled{world, controls};
    bus().emit_phase(settled_, &settled);
    ++run_->time;
    bus().drain_presentation();
}

void Simulation::frame(const Frame& frame) {
    bus().emit_phase(bus().channel(event_type<Frame>()), &frame);
    bus().drain_presentation();
}

void Simulation::draw(Canvas& canvas, Blend blend) {
    const std::size_t waiting = bus().waiting();
    Point corner;
    const View view{blend, corner};
    bus().channel(event_type<View>()).signal.emit({&event_type<View>(), &view});
    canvas.begin(corner, settings_->reduced_flashing);
    const Draw draw{canvas, blend, run_->time};
    bus().channel(event_type<Draw>()).signal.emit({&event_type<Draw>(), &draw});
    if (bus().waiting() != waiting) {
        throw ModuleError("module '" + bus().last_publisher().string() +
                          "' published during View or Draw, which must change nothing");
    }
}

void Simulation::forget_recent_events() {
    if (board_.recent) {
        board_.recent->forget();
    }
}

void Simulation::muted(const std::function<void()>& action) {
    if (bus().muted()) {
        action();
        return;
    }
    board_.lasting_state.save(lasting_);
    bus().set_muted(true);
    action();
    bus().set_muted(false);
    board_.lasting_state.restore(lasting_);
}

} // namespace signalfire
