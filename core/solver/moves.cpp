#include "core/solver/moves.hpp"

namespace signalfire::solver {
namespace {

Buttons when(bool condition, Button button) {
    return condition ? Buttons{button} : Buttons{};
}

Buttons toward(Aim aim) {
    return when(aim.x < 0, Button::left) | when(aim.x > 0, Button::right) | when(aim.y < 0, Button::up) |
           when(aim.y > 0, Button::down);
}

void add_travel(const Posture& posture, Buttons jump, std::vector<Buttons>& moves) {
    for (const int way : {1, -1, 0}) {
        const bool fires = posture.aims.has({way == 0 ? sign(posture.facing) : way, 0});
        moves.push_back(toward({way, 0}) | jump | when(fires, Button::fire));
        for (const int pitch : {-1, 1}) {
            const bool would_duck = posture.grounded && way == 0 && pitch > 0;
            if (posture.aims.has({way, pitch})) {
                moves.push_back(toward({way, pitch}) | jump | Buttons{Button::fire} | when(would_duck, Button::lock));
            }
        }
    }
}

void add_standing(const Posture& posture, std::vector<Buttons>& moves) {
    const Aim ahead{sign(posture.facing), 0};
    moves.push_back(Buttons{Button::down} | when(posture.aims.has(ahead), Button::fire));
    if (posture.may_drop && !posture.held.has(Button::jump)) {
        moves.push_back({Button::down, Button::jump});
    }
    for (const Aim aim : all_aims) {
        if (aim.x != 0 && aim != ahead && posture.aims.has(aim)) {
            moves.push_back(toward(aim) | Buttons{Button::fire, Button::lock});
        }
    }
}

} // namespace

Posture posture_in(const World& world, Buttons held, const Posture& before) {
    constexpr int nearly_down = 24;
    const Body& player = *world.player;
    const bool falling = player.velocity.y >= 0;
    const bool grounded = falling && world.ground.bears(player.box);
    return {.held = held,
            .box = player.box,
            .velocity = player.velocity,
            .facing = player.facing,
            .grounded = grounded,
            .may_jump = falling && (before.grounded || world.ground.room_down(player.box, nearly_down) < nearly_down),
            .may_drop = grounded && !world.ground.bears(player.box, Platforms::ignore),
            .aims = aims_at_bodies(world)};
}

std::vector<Buttons> sensible_moves(const Posture& posture) {
    std::vector<Buttons> moves;
    add_travel(posture, {}, moves);
    const bool rising = !posture.grounded && posture.velocity.y < 1;
    if (posture.held.has(Button::jump) ? rising : posture.may_jump) {
        add_travel(posture, {Button::jump}, moves);
    }
    if (posture.grounded) {
        add_standing(posture, moves);
    }
    return moves;
}

Buttons any_move(Random& random) {
    const Aim aim{random.between(-1, 1), random.between(-1, 1)};
    Buttons move = toward(aim);
    move |= when(random.one_in(3), Button::jump);
    move |= when(random.one_in(2), Button::fire);
    return move | when(random.one_in(4), Button::lock);
}

int fuss(Buttons before, Buttons after) {
    const Buttons pressed = after - before;
    const auto price = [&](Button button, int ticks) { return pressed.has(button) ? ticks : 0; };
    return (before == after ? 0 : 1) + price(Button::left, 4) + price(Button::right, 4) + price(Button::up, 3) +
           price(Button::down, 4) + price(Button::jump, 10) + price(Button::lock, 2);
}

} // namespace signalfire::solver
