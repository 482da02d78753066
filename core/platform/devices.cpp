#include "core/platform/devices.hpp"

namespace signalfire {
namespace {

static_assert(keyboard_keys.size() == sf::Keyboard::KeyCount && keyboard_keys[sf::Keyboard::Space].view() == "space");

PadReading read_pad(unsigned number) {
    using sf::Joystick;
    const auto axis = [&](Joystick::Axis which) { return static_cast<int>(Joystick::getAxisPosition(number, which)); };
    PadReading pad{.vendor = Joystick::getIdentification(number).vendorId,
                   .button_count = Joystick::getButtonCount(number),
                   .stick = {axis(Joystick::X), axis(Joystick::Y)},
                   .cross = {axis(Joystick::PovX), axis(Joystick::PovY)},
                   .left_trigger = axis(Joystick::Z),
                   .right_trigger = axis(Joystick::R)};
    for (unsigned button = 0; button < most_pad_buttons; ++button) {
        pad.buttons[button] = Joystick::isButtonPressed(number, button);
    }
    return pad;
}

} // namespace

void read_keyboard(const sf::Event& event, HeldKeys& keys) {
    const bool pressed = event.type == sf::Event::KeyPressed;
    if ((pressed || event.type == sf::Event::KeyReleased) && event.key.code != sf::Keyboard::Unknown) {
        keys.set(keyboard_keys.at(static_cast<std::size_t>(event.key.code)), pressed);
    }
}

void read_pads(std::vector<PadReading>& pads) {
    pads.clear();
    for (unsigned number = 0; number < sf::Joystick::Count; ++number) {
        // A motion sensor also counts as a joystick, and has no buttons.
        if (sf::Joystick::isConnected(number) && sf::Joystick::getButtonCount(number) > 0) {
            pads.push_back(read_pad(number));
        }
    }
}

} // namespace signalfire
