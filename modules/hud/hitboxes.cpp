#include "core/events/tick.hpp"
#include "core/world/swarm.hpp"
#include "modules/hud/hud.hpp"

namespace signalfire::hud {
namespace {

struct Outline {
    Box box;
    Color color;
};

struct Survey {
    Swarm<Outline> outlines{};
    int checks = 0;
};

struct Switch {
    bool on = false;
};

void take_survey(Survey& survey, const World& world) {
    survey.outlines.clear();
    survey.checks = world.bodies.checks() + world.ground.solids.checks();
    for (const Solid& solid : world.ground.solids.all()) {
        survey.outlines.push_back({solid.box, Color::rgb(0x58b8ff)});
    }
    for (const Body& body : world.bodies.all()) {
        survey.outlines.push_back({body.box, Color::rgb(body.team == Team::enemy ? 0xff5060 : 0x70ff90)});
    }
}

} // namespace

void wire_hitboxes(Module& m, const Visibility& visible) {
    auto& hitboxes = m.lasting<Switch>();
    auto& survey = m.on_reset([](const Reset&) { return Survey{}; });

    m.on<Frame>([&](const Frame& frame) { hitboxes.on = hitboxes.on != frame.pressed("f1"); });
    // Also while they are off, since F1 may come when the game stands still.
    m.on<Settled>([&](const Settled& world) { take_survey(survey, world); });
    m.on<Draw>([&](const Draw& draw) {
        if (!hitboxes.on || visible.blank) {
            return;
        }
        for (const auto& [box, color] : survey.outlines) {
            draw.canvas.frame(Layer::hud, box.moved(Point{} - draw.canvas.view().corner()), color);
        }
        draw.canvas.text(Layer::hud, "collision checks: " + std::to_string(survey.checks), {8, 46},
                         {.color = palette::bright});
    });
}

} // namespace signalfire::hud
