// The controls: turn the keyboard and the pad into Input commands, and into gestures for the menus.
#include "modules/controls/controls.hpp"

#include "core/events/frame.hpp"
#include "core/events/input.hpp"

namespace signalfire::controls {
namespace {

constexpr Action action_of(Button button) {
    return static_cast<Action>(button);
}
static_assert(name_of(action_of(Enumerators<Button>::values.back())) == Enumerators<Button>::names.back());

Buttons buttons_held(const Hands& hands, const Scheme& scheme) {
    Buttons held;
    for (const Button button : Enumerators<Button>::values) {
        if (hands.hold(action_of(button), scheme)) {
            held |= {button};
        }
    }
    return held;
}

/// The key that closes a menu must not also jump or fire. Directions carry on.
void forget_all_but_directions(Hands& hands, const Scheme& scheme) {
    std::erase_if(hands.down, [&](Name key) {
        return std::ranges::none_of(std::array{Action::left, Action::right, Action::up, Action::down},
                                    [&](Action direction) { return scheme.does(key, direction); });
    });
}

void wire_input(Module& m, const Scheme& scheme, Hands& hands) {
    const auto& input = m.publisher<Input>();
    auto& sent = m.lasting<Buttons>();
    const auto& send_change = m.keep([&] {
        if (const Buttons held = buttons_held(hands, scheme); std::exchange(sent, held) != held) {
            input({held});
        }
    });

    m.on<Reset>([&](const Reset& reset) {
        hands.in_play = m.by_hand() && reset.mode == Mode::play;
        send_change();
    });
    // Each change is sent by itself, so that core sees a tap that is shorter than a frame.
    m.on<Frame>([&](const Frame& frame) {
        for (const auto& [key, down] : frame.keys) {
            std::erase(hands.down, key);
            if (down) {
                hands.down.push_back(key);
            }
            send_change();
        }
    });
    m.on<MenuShown>([&](const MenuShown& menu) {
        if (std::exchange(hands.in_menu, menu.page != Page::none) != hands.in_menu) {
            forget_all_but_directions(hands, scheme);
            // Sent even if it is no change, since a demo may have left buttons held.
            input({sent = buttons_held(hands, scheme)});
        }
    });
}

} // namespace

void wire(Module& m) {
    const auto& tuning = m.tuning<Tuning>();
    auto& rebound = m.saved<Rebound>({.folder = UserFolder::settings}, check_keys);
    const auto& scheme = m.keep(Scheme{tuning.keyboard, tuning.pad, rebound});
    auto& hands = m.lasting<Hands>();

    wire_input(m, scheme, hands);
    wire_gestures(m, tuning, scheme, hands);
    wire_rewinding(m, tuning, scheme, hands);
}

} // namespace signalfire::controls
