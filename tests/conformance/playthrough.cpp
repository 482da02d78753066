#include "tests/conformance/playthrough.hpp"

#include "core/events/combat.hpp"
#include "core/game/monkey.hpp"

#include <bit>

namespace signalfire::conformance {
namespace {

/// The game-over circles live on across a Reset for this long, to shrink away.
constexpr int circle_ticks = 15;

void wire_fate(Module& m) {
    const auto& hit = m.publisher<Hit>();
    auto& random = m.on_reset([&](const Reset& reset) { return m.random(reset); });
    const auto& lucky = m.on_reset([](const Reset& reset) { return *reset.seed % 2 == 0; });
    m.on<Strike>([&](const Strike& world) {
        const auto blow = [](const Body& body, int amount) {
            return Hit{body.id, {1, "fate"}, "fate", "fate", amount, body.box.centre()};
        };
        if (world.player != nullptr && random.one_in(200)) {
            hit(lucky ? blow(*world.player, 1) : Hit::fall(*world.player));
        }
        const auto bodies = world.bodies.all();
        if (!bodies.empty() && random.one_in(4)) {
            if (const Body& body = bodies[random.below(bodies.size())]; body.team == Team::enemy) {
                hit(blow(body, random.between(1, lucky ? 80 : 4)));
            }
        }
    });
}

/// For types without padding.
template <typename Plain>
std::size_t mixed(std::size_t hash, const Plain& value) {
    return hash * 31 + std::hash<std::string_view>()({reinterpret_cast<const char*>(&value), sizeof value});
}

} // namespace

std::string first_difference(const Transcript& expected, const Transcript& actual) {
    const auto [one, other] = std::ranges::mismatch(expected, actual);
    if (one == expected.end() && other == actual.end()) {
        return "";
    }
    const bool missing = other == actual.end() ||
                         (one != expected.end() && one->tick <= other->tick && std::ranges::count(actual, *one) == 0);
    const Deed& odd = missing ? *one : *other;
    return "module '" + odd.module.string() + "' " + std::string(odd.verb) + " differently in tick " +
           std::to_string(odd.tick) + " (" + (missing ? "expected " : "unexpected ") + odd.detail + ")";
}

Playthrough::Playthrough(GameSetup setup) : canvas_(setup.atlas), game_(watched(std::move(setup))) {
    game_.host().on_any([this](const Envelope& envelope) {
        if (std::string line; envelope.event_class == EventClass::gameplay) {
            note(envelope.publisher, "publishes",
                 envelope.type->name + std::string(writer_.append(line, envelope, 0, "")));
        }
    });
}

GameSetup Playthrough::watched(GameSetup setup) {
    for (ModuleEntry& entry : setup.modules) {
        entry.wire = [this, wire = entry.wire](Module& m) {
            wire(m);
            note_drawing(m);
        };
    }
    setup.modules.push_back({"fate", ModuleKind::gameplay, [this](Module& m) {
                                 wire_fate(m);
                                 m.on<Strike>([this](const Strike& world) { note_bodies(world); });
                             }});
    setup.obeys_modules = false;
    return setup;
}

Playthrough& Playthrough::start(const Level& level, std::uint32_t seed) {
    if (std::exchange(loaded_, level.name) != level.name) {
        game_.send(level_loaded(level));
    }
    game_.send(Input{});
    game_.send(Reset{.level = {level.name}, .seed = seed, .mode = Mode::monkey});
    return *this;
}

Transcript Playthrough::play(const Script& script) {
    Monkey monkey(script.seed);
    for (tick_ = 0; tick_ < script.ticks; ++tick_) {
        monkey.feed(game_);
        game_.tick();
        game_.simulation().frame({.mixer = mixer_, .seconds = 1.0F / ticks_per_second});
        if (script.restless && tick_ % 3 == 0) {
            draw({0.25F}, false);
        }
        if (script.draw_every > 0 && tick_ % script.draw_every == 0) {
            draw({0.5F}, true);
        }
    }
    return std::exchange(transcript_, {});
}

void Playthrough::draw(Blend blend, bool noted) {
    noting_ = noted;
    corner_ = {};
    quads_noted_ = {};
    game_.simulation().draw(canvas_, blend);
}

/// These handlers come right after the module's own, so whatever is new is its doing.
void Playthrough::note_drawing(Module& m) {
    if (m.contract().kind == ModuleKind::presentation) {
        m.on<View>([&](const View& view) {
            if (noting_ && std::exchange(corner_, view.corner) != view.corner) {
                note(m.name(), "sets the view", std::to_string(corner_.x) + ", " + std::to_string(corner_.y));
            }
        });
    }
    m.on<Draw>([&](const Draw&) {
        for (std::size_t layer = 0; noting_ && layer < layer_count; ++layer) {
            const auto all = canvas_.quads(static_cast<Layer>(layer));
            const auto own = all.subspan(std::exchange(quads_noted_[layer], all.size()));
            std::size_t hash = layer;
            for (const Quad& quad : own) {
                hash = mixed(hash + std::bit_cast<std::uint32_t>(quad.tint) + quad.image, quad.corners) +
                       (quad.additive ? 1 : 0);
            }
            const bool has_old_circles = m.name() == "gameover" && tick_ < circle_ticks;
            if (!own.empty() && !has_old_circles) {
                note(m.name(), "draws", std::to_string(own.size()) + " quads of hash " + std::to_string(hash));
            }
        }
    });
}

void Playthrough::note_bodies(const World& world) {
    const auto bodies = world.bodies.all();
    std::size_t hash = 0;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        hash = mixed(mixed(hash + static_cast<std::size_t>(bodies[i].id.number), bodies[i].box), bodies[i].velocity);
        if (i + 1 == bodies.size() || bodies[i + 1].id.owner != bodies[i].id.owner) {
            note(bodies[i].id.owner, "moves", "bodies of hash " + std::to_string(std::exchange(hash, 0)));
        }
    }
}

void Playthrough::note(Name module, std::string_view verb, std::string detail) {
    transcript_.push_back({tick_, module, verb, std::move(detail)});
}

} // namespace signalfire::conformance
