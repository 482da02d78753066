#include "core/game/monkey.hpp"

namespace signalfire {
namespace {

struct Liking {
    Button button;
    std::size_t percent;
};

constexpr std::array<Liking, 7> likings{{{Button::left, 22},
                                         {Button::right, 70},
                                         {Button::up, 15},
                                         {Button::down, 12},
                                         {Button::jump, 45},
                                         {Button::fire, 65},
                                         {Button::lock, 5}}};

} // namespace

void Monkey::feed(Game& game) {
    holding_.tick();
    if (holding_.running()) {
        return;
    }
    holding_.start(random_.between(Ticks{1}, Ticks{40}));
    Buttons held;
    for (const auto [button, percent] : likings) {
        if (random_.below(100) < percent) {
            held |= {button};
        }
    }
    if (std::exchange(held_, held) != held) {
        game.send(Input{held});
    }
}

} // namespace signalfire
