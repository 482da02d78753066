#include "core/events/mission.hpp"
#include "core/events/tick.hpp"
#include "modules/hud/hud.hpp"

#include <cmath>
#include <numbers>

namespace signalfire::hud {
namespace {

struct Objective {
    GoalsChanged left{};
    std::optional<Point> way{}; ///< From the player to the nearest goal.
};

std::optional<Point> way_to_nearest_goal(const World& world) {
    std::optional<Point> nearest;
    for (const Body& body : world.bodies.all()) {
        if (body.role == Role::goal) {
            const Point way = body.box.centre() - world.player->box.centre();
            nearest = nearest && distance_squared(*nearest, {}) <= distance_squared(way, {}) ? nearest : way;
        }
    }
    return nearest;
}

/// The arrow's frames go clockwise from the right.
int arrow_frame(Point way, int frames) {
    const double turns = std::atan2(way.y, way.x) / (2 * std::numbers::pi);
    return static_cast<int>(std::lround(turns * frames) + frames) % frames;
}

} // namespace

void wire_objective(Module& m, const Visibility& visible) {
    const auto& drum = m.sprite("icon_drum");
    const auto& skull = m.sprite("icon_skull");
    const auto& arrow = m.sprite("arrow");
    auto& objective = m.on_reset([](const Reset&) { return Objective{}; });

    m.on<GoalsChanged>([&](const GoalsChanged& changed) { objective.left = changed; });
    m.on<Settled>([&](const Settled& world) {
        objective.way = world.player != nullptr ? way_to_nearest_goal(world) : std::nullopt;
    });
    m.on<Draw>([&](const Draw& draw) {
        const auto [goals, is_boss] = objective.left;
        if (!visible || goals == 0) {
            return;
        }
        const std::string count = is_boss ? "BOSS" : "x" + std::to_string(goals);
        const Box box = Box::around({screen.width / 2, 16}, {draw.canvas.measure(count).width + 42, 20});
        plate(draw.canvas, box);
        draw.canvas.sprite(Layer::hud, is_boss ? skull : drum, {box.x + 10, box.centre().y});
        draw.canvas.text(Layer::hud, count, {box.x + 19, box.y + 6}, {.color = palette::bright});
        if (objective.way) {
            draw.canvas.sprite(Layer::hud, arrow, {box.right() - 11, box.centre().y},
                               {.frame = arrow_frame(*objective.way, arrow.frame_count())});
        }
    });
}

} // namespace signalfire::hud
