// Lifts go to and fro along their paths for ever, so one always comes back. Like platforms, they cannot crush.
#include "core/draw/palette.hpp"
#include "core/events/frame.hpp"
#include "core/events/tick.hpp"
#include "modules/props/props.hpp"

namespace signalfire::props {
namespace {

constexpr Size lift_size{48, 8};

struct Lift {
    Solid solid;
    std::shared_ptr<const std::vector<Point>> path;
    Vec2 feet;
    std::size_t next = 0;
    bool returning = false;
    Timer waiting{};
};

void choose_next_corner(Lift& lift, Ticks wait_time) {
    const std::size_t last = lift.path->size() - 1;
    if (lift.next == 0 || lift.next == last) {
        lift.returning = lift.next == last;
        lift.waiting.start(wait_time);
    }
    lift.next = lift.returning ? lift.next - 1 : lift.next + 1;
}

void travel(Lift& lift, const LiftTuning& tuning) {
    lift.waiting.tick();
    if (!lift.waiting.running() && lift.path->size() > 1) {
        const Vec2 way = Vec2::of((*lift.path)[lift.next]) - lift.feet;
        const bool arrives = length(way) <= tuning.speed;
        lift.feet += arrives ? way : with_length(way, tuning.speed);
        if (arrives) {
            choose_next_corner(lift, tuning.wait_time);
        }
    }
    const Box box = Box::standing(lift.feet.round(), lift_size);
    lift.solid.moved = box.corner() - std::exchange(lift.solid.box, box).corner();
}

/// A dotted line, so that the player can see where a lift will go.
void draw_path(const std::vector<Point>& path, Canvas& canvas) {
    constexpr int gap = 8;
    for (std::size_t i = 1; i < path.size(); ++i) {
        const Vec2 way = Vec2::of(path[i] - path[i - 1]);
        const bool in_view = Box::spanning(path[i - 1], path[i]).grown(gap).overlaps(canvas.view());
        for (int along = 0; in_view && along <= length(way).floor(); along += gap) {
            const Point dot = path[i - 1] + with_length(way, along).round() - Point{0, lift_size.height / 2};
            canvas.fill(Layer::background, Box::around(dot, {2, 2}), palette::amber.with_alpha(90));
        }
    }
}

} // namespace

void wire_lifts(Module& m, Ids& ids, const LiftTuning& tuning) {
    const auto& sprite = m.sprite("lift");
    m.spawns("lift");

    auto& lifts = m.on_reset([&](const Reset& reset) {
        std::vector<Lift> fresh;
        for (const Placement& placed : reset.level->objects) {
            if (placed.kind == "lift") {
                const Solid solid{.id = ids.next(), .box = Box::standing(placed.feet, lift_size), .one_way = true};
                fresh.push_back({solid, {reset.level.loaded, &placed.path}, Vec2::of(placed.feet)});
            }
        }
        return fresh;
    });
    m.on<Tick>([&](const Tick& tick) {
        for (Lift& lift : lifts) {
            travel(lift, tuning);
            tick.offer(lift.solid);
        }
    });
    m.on<Draw>([&](const Draw& draw) {
        for (const Lift& lift : lifts) {
            draw_path(*lift.path, draw.canvas);
            draw.canvas.sprite(Layer::background, sprite, draw.blend.place(lift.solid.box.feet(), lift.solid.moved),
                               {.frame = sprite.frame_at(draw.time)});
        }
    });
}

} // namespace signalfire::props
