#include "modules/camera/follow.hpp"

#include "core/draw/canvas.hpp"
#include "core/world/easing.hpp"

namespace signalfire::camera {
namespace {

/// Takes note of the camera_lock that the player is in, if there is one.
bool find_lock(Shot& shot) {
    const auto found =
        std::ranges::find_if(*shot.locks, [&](const Box& lock) { return lock.contains(shot.feet - Point{0, 1}); });
    if (found != shot.locks->end()) {
        shot.lock = *found;
    }
    return found != shot.locks->end();
}

Point framed(const Shot& shot, const Tuning& tuning) {
    const Point free = shot.feet + shot.offset.round() - Point{0, tuning.height} - screen.centre();
    return kept_inside(between(free, kept_inside(free, shot.lock), eased(shot.locked)), shot.bounds);
}

/// A jump leaves the view where it is. A fall past that place looks ahead, to where the player will land.
void follow_height(Shot& shot, int dropped, bool grounded, const Tuning& tuning) {
    constexpr int falling_fast = 6;
    Fixed& offset = shot.offset.y;
    const auto ease_to = [&](Fixed target) {
        offset = approach(offset, target, max(magnitude(target - offset) * tuning.ease, Fixed::ratio(1, 4)));
    };
    if (shot.footing == Footing::ground && grounded) {
        ease_to(0);
    } else if (shot.footing == Footing::plunge && dropped >= falling_fast) {
        ease_to(tuning.fall_lead.value);
    } else if (dropped < 0) {
        offset = min(offset - dropped, max(offset, tuning.jump_slack.value));
    } else {
        offset = max(offset - dropped, 0);
    }
    const bool plunges = dropped >= falling_fast && (offset == 0 || shot.footing == Footing::plunge);
    const Footing aloft = plunges ? Footing::plunge : Footing::air;
    shot.footing = grounded ? Footing::ground : aloft;
}

} // namespace

Point kept_inside(Point corner, const Box& area) {
    const auto along = [](int wanted, int start, int spare) {
        return spare < 0 ? start + spare / 2 : std::clamp(wanted, start, start + spare);
    };
    return {along(corner.x, area.x, area.width - screen.width), along(corner.y, area.y, area.height - screen.height)};
}

Shot opening_shot(const Level& level, const Tuning& tuning) {
    std::vector<Box> locks;
    for (const Placement& placed : level.objects) {
        if (placed.kind == "camera_lock") {
            locks.push_back(placed.area);
        }
    }
    // A map that is lower than the screen stands on its bottom edge, under more sky.
    Box bounds = level.tiles.bounds();
    bounds = Box::standing(bounds.feet(), {bounds.width, std::max(bounds.height, screen.height)});
    Shot shot{.bounds = bounds, .locks = std::make_shared<const std::vector<Box>>(std::move(locks))};
    cut(shot, level.start, tuning);
    return shot;
}

void cut(Shot& shot, Point feet, const Tuning& tuning) {
    shot.feet = feet;
    shot.offset = {tuning.lead.value, 0};
    shot.locked = find_lock(shot) ? 1 : 0;
    shot.corner = framed(shot, tuning);
    shot.moved = {};
}

void follow(Shot& shot, const World& world, const Tuning& tuning) {
    if (const Body* player = world.player) {
        const int dropped = player->box.bottom() - std::exchange(shot.feet, player->box.feet()).y;
        shot.offset.x = approach(shot.offset.x, tuning.lead * sign(player->facing), tuning.lead_speed);
        follow_height(shot, dropped, player->velocity.y >= 0 && world.ground.bears(player->box), tuning);
    }
    shot.locked = approach(shot.locked, find_lock(shot) ? 1 : 0, Fixed::ratio(1, tuning.lock_time.count));
    const Point corner = framed(shot, tuning);
    shot.moved = corner - std::exchange(shot.corner, corner);
}

} // namespace signalfire::camera
