#include "core/platform/keyboard.hpp"

namespace signalfire {
namespace {

// clang-format off
/// In the order of sf::Keyboard::Key.
constexpr std::array<Name, sf::Keyboard::KeyCount> key_names{
    "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q", "r", "s", "t", "u", "v", "w",
    "x", "y", "z", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "escape", "left ctrl", "left shift", "left alt",
    "left super", "right ctrl", "right shift", "right alt", "right super", "menu", "[", "]", ";", ",", ".", "'", "/",
    "\\", "`", "=", "-", "space", "enter", "backspace", "tab", "page up", "page down", "end", "home", "insert",
    "delete", "num +", "num -", "num *", "num /", "left", "right", "up", "down", "num 0", "num 1", "num 2", "num 3",
    "num 4", "num 5", "num 6", "num 7", "num 8", "num 9", "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10",
    "f11", "f12", "f13", "f14", "f15", "pause"};
// clang-format on

static_assert(key_names[sf::Keyboard::Space].view() == "space" && key_names[sf::Keyboard::Pause].view() == "pause");

} // namespace

void Keyboard::read(const sf::Event& event, std::vector<KeyChange>& changes) {
    if (event.type == sf::Event::LostFocus) {
        for (const Name& key : std::exchange(down_, {})) {
            changes.push_back({key, false});
        }
    }
    const bool pressed = event.type == sf::Event::KeyPressed;
    if ((pressed || event.type == sf::Event::KeyReleased) && event.key.code != sf::Keyboard::Unknown) {
        const Name key = key_names.at(static_cast<std::size_t>(event.key.code));
        const bool was_down = std::erase(down_, key) > 0;
        if (pressed) {
            down_.push_back(key);
        }
        if (pressed != was_down) {
            changes.push_back({key, pressed});
        }
    }
}

} // namespace signalfire
