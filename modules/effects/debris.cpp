#include "modules/effects/debris.hpp"

namespace signalfire::effects {
namespace {

constexpr int shapes = 4;

bool is_blocked(const TileGrid& tiles, Vec2 from, Vec2 to) {
    const Cell cell = Cell::at(to.floor());
    const Tile tile = tiles.at(cell);
    return is_wall(tile) || (tile == Tile::platform && cell.row > Cell::at(from.floor()).row);
}

} // namespace

Debris throw_debris(Point from, Random& random, const DebrisTuning& tuning) {
    return {
        Vec2::of(from),
        {random.between(-tuning.side_speed, tuning.side_speed), -random.between(tuning.least_lift, tuning.most_lift)},
        random.between(0, shapes - 1),
        Timer(random.between(tuning.shortest_life, tuning.longest_life)),
        Timer(random.between(tuning.quickest_puff, tuning.slowest_puff))};
}

void tumble(Debris& piece, const TileGrid& tiles, const DebrisTuning& tuning) {
    Vec2& position = piece.position;
    Vec2& velocity = piece.velocity;
    const Point before = position.floor();
    if (const Vec2 across{position.x + velocity.x, position.y}; is_blocked(tiles, position, across)) {
        velocity.x *= -tuning.bounce;
    } else {
        position = across;
    }

    velocity.y = min(velocity.y + tuning.gravity, tuning.fall_speed);
    if (const Vec2 down{position.x, position.y + velocity.y}; !is_blocked(tiles, position, down)) {
        position = down;
    } else if (velocity.y < 0 || velocity.y > 3 * tuning.gravity) {
        velocity.y *= -tuning.bounce;
    } else {
        // Too slow to leave the ground again.
        velocity = {velocity.x * tuning.slide, 0};
    }
    piece.moved = position.floor() - before;
}

} // namespace signalfire::effects
