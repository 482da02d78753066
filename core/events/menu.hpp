// What passes between the menus and the controls.
#pragma once

#include "core/bus/event.hpp"

namespace signalfire {

/// What a key can be bound to: each Button, in the same order, and two more.
enum class Action { left, right, up, down, jump, fire, lock, rewind, pause };
BOOST_DESCRIBE_ENUM(Action, left, right, up, down, jump, fire, lock, rewind, pause)

enum class Device { keyboard, pad };
BOOST_DESCRIBE_ENUM(Device, keyboard, pad)

enum class Gesture { left, right, up, down, confirm, back, pause };
BOOST_DESCRIBE_ENUM(Gesture, left, right, up, down, confirm, back, pause)

/// A key has asked something of the menus. While none is open, the only gesture is `pause`.
struct Navigated {
    Gesture gesture = Gesture::confirm;
    Device device = Device::keyboard;
};
BOOST_DESCRIBE_STRUCT(Navigated, (), (gesture, device))

enum class Page { none, title, difficulty, stages, endless, scores, options, controls, pause, results, ending };
BOOST_DESCRIBE_ENUM(Page, none, title, difficulty, stages, endless, scores, options, controls, pause, results, ending)

/// Another page of the menus is in front. Until that is `none`, keys do not reach the game.
struct MenuShown {
    Page page = Page::none;
};
BOOST_DESCRIBE_STRUCT(MenuShown, (), (page))

enum class Response { moved, confirmed, left, refused };
BOOST_DESCRIBE_ENUM(Response, moved, confirmed, left, refused)

/// A menu has answered a gesture.
struct MenuResponded {
    Response response = Response::moved;
};
BOOST_DESCRIBE_STRUCT(MenuResponded, (), (response))

/// Asks that the next key on a device be bound to an action. RebindEnded answers, also if no key comes.
struct RebindRequested {
    Action action = Action::jump;
    Device device = Device::keyboard;
};
BOOST_DESCRIBE_STRUCT(RebindRequested, (), (action, device))

struct RebindEnded {
    bool changed = false;
};
BOOST_DESCRIBE_STRUCT(RebindEnded, (), (changed))

/// Asks for the default keys back.
struct UnbindRequested {};
BOOST_DESCRIBE_STRUCT(UnbindRequested, (), ())

/// All the keys of an action on a device, as text for a menu.
struct KeysListed {
    Action action = Action::jump;
    Device device = Device::keyboard;
    std::string label{};
};
BOOST_DESCRIBE_STRUCT(KeysListed, (), (action, device, label))

} // namespace signalfire
