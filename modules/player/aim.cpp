#include "modules/player/aim.hpp"

namespace signalfire::player {

Aim aim_of(const Trooper& trooper, Buttons held) {
    const int pitch = held.axis(Button::up, Button::down);
    const bool sideways = held.axis(Button::left, Button::right) != 0;
    if (pitch == 0 || trooper.ducking()) {
        return Aim::level;
    }
    if (pitch < 0) {
        return sideways ? Aim::high : Aim::up;
    }
    return sideways ? Aim::low : Aim::down;
}

Degrees angle_of(Aim aim, Facing facing) {
    const int rightward = 45 * (static_cast<int>(aim) - static_cast<int>(Aim::level));
    return {facing == Facing::right ? rightward : 180 - rightward};
}

Point muzzle(const Trooper& trooper, Aim aim) {
    // From the feet, as the sprites have them. None is a whole tile from the body, so none reaches through a wall.
    constexpr std::array<Point, 5> standing{{{2, -34}, {11, -28}, {14, -17}, {11, -7}, {2, -1}}};
    constexpr Point ducking{14, -8};
    const Point offset = trooper.ducking() ? ducking : standing[static_cast<std::size_t>(aim)];
    return trooper.mover.box.feet() + mirrored(offset, trooper.facing);
}

} // namespace signalfire::player
