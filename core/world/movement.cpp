#include "core/world/movement.hpp"

namespace signalfire {
namespace {

/// No solid moves further in a tick.
constexpr int longest_ride = tile_size;

/// How far the solid under a box carries it. A solid that has risen through the box's feet picks it up.
Point ride(const Box& box, const Ground& ground, Platforms platforms) {
    Point carried;
    ground.solids.each_in(Box{box.x, box.bottom(), box.width, 1}.grown(longest_ride), [&](const Solid& solid) {
        const Box before = solid.box.moved(Point{} - solid.moved);
        const bool beneath = before.x < box.right() && box.x < before.right();
        const bool at_feet = box.bottom() <= before.y && box.bottom() >= std::min(before.y, solid.box.y);
        if (beneath && at_feet && solid.moved != Point{} && (!solid.one_way || platforms == Platforms::bear)) {
            carried = {solid.moved.x, solid.box.y - box.bottom()};
        }
    });
    return carried;
}

int whole_pixels(Fixed& remainder, Fixed velocity) {
    remainder += velocity;
    const int pixels = sign(remainder) * magnitude(remainder).round();
    remainder -= pixels;
    return pixels;
}

/// Slips a rising box sideways if that lets it go on.
void round_corner(Mover& mover, const Ground& ground, int rise, int reach) {
    for (int distance = 1; distance <= reach; ++distance) {
        for (const int slip : {distance, -distance}) {
            const bool against_steering = sign(mover.velocity.x) * slip < 0;
            if (!against_steering && ground.room_across(mover.box, slip) == slip &&
                ground.room_down(mover.box.moved({slip, 0}), rise) == rise) {
                mover.box.x += slip;
                return;
            }
        }
    }
}

} // namespace

Contact move(Mover& mover, const Ground& ground, MoveRules rules) {
    Box& box = mover.box;
    const Point start = box.corner();
    if (mover.velocity.y >= 0) {
        const Point carried = ride(box, ground, rules.platforms);
        box.y += ground.room_down(box, carried.y);
        box.x += ground.room_across(box, carried.x);
    }

    const int across = whole_pixels(mover.remainder.x, mover.velocity.x);
    const int room_across = ground.room_across(box, across);
    box.x += room_across;

    const int down = whole_pixels(mover.remainder.y, mover.velocity.y);
    if (down < 0 && rules.corner_correction > 0 && ground.room_down(box, down) != down) {
        round_corner(mover, ground, down, rules.corner_correction);
    }
    const int room_down = ground.room_down(box, down, rules.platforms);
    box.y += room_down;

    const Contact contact{.wall = room_across != across,
                          .ceiling = room_down > down,
                          .floor = mover.velocity.y >= 0 && (room_down < down || ground.bears(box, rules.platforms))};
    mover.remainder = {contact.wall ? 0 : mover.remainder.x, contact.floor || contact.ceiling ? 0 : mover.remainder.y};
    mover.moved = box.corner() - start;
    return contact;
}

void stop(Mover& mover, Contact contact) {
    bounce(mover, contact, 0);
}

void bounce(Mover& mover, Contact contact, Fixed kept) {
    if (contact.wall) {
        mover.velocity.x *= -kept;
    }
    if (contact.floor || contact.ceiling) {
        mover.velocity.y *= -kept;
    }
}

} // namespace signalfire
