#include "core/events/frame.hpp"
#include "core/events/settings.hpp"
#include "modules/controls/controls.hpp"

namespace signalfire::controls {
namespace {

constexpr float seconds_to_rebind = 5;

/// These work in the menus however the keys are bound, so that nobody can lock themselves out.
constexpr auto fixed_gestures = std::to_array<std::pair<Name, Gesture>>({
    {"left", Gesture::left},
    {"right", Gesture::right},
    {"up", Gesture::up},
    {"down", Gesture::down},
    {"enter", Gesture::confirm},
    {"escape", Gesture::back},
    {"backspace", Gesture::back},
    {"pad left", Gesture::left},
    {"pad right", Gesture::right},
    {"pad up", Gesture::up},
    {"pad down", Gesture::down},
    {"pad a", Gesture::confirm},
    {"pad b", Gesture::back},
});

constexpr auto bound_gestures = std::to_array<std::pair<Action, Gesture>>({
    {Action::left, Gesture::left},
    {Action::right, Gesture::right},
    {Action::up, Gesture::up},
    {Action::down, Gesture::down},
    {Action::jump, Gesture::confirm},
    {Action::pause, Gesture::pause},
});

std::optional<Gesture> gesture_of(Name key, const Scheme& scheme, bool in_menu) {
    if (!in_menu) {
        return key == "escape" || scheme.does(key, Action::pause) ? std::optional(Gesture::pause) : std::nullopt;
    }
    for (const auto& [fixed, gesture] : fixed_gestures) {
        if (key == fixed) {
            return gesture;
        }
    }
    for (const auto& [action, gesture] : bound_gestures) {
        if (scheme.does(key, action)) {
            return gesture;
        }
    }
    return std::nullopt;
}

struct State {
    std::optional<Device> labelled{}; ///< The device that the hints name.
    std::optional<RebindRequested> rebinding{};
    Name repeating{};
    float seconds_left = 0; ///< To rebind, or until the next repeat.
};

struct Gestures {
    const Tuning& tuning;
    const Scheme& scheme;
    const Hands& hands;
    State& state;
    Publisher<Navigated> navigated;
    Publisher<Bound> bound;
    Publisher<KeysListed> listed;
    Publisher<RebindEnded> rebind_ended;

    void label(Device device) const {
        state.labelled = device;
        for (const Action action : all_actions) {
            const Keys& keys = scheme.keys(action, device);
            bound({Name(name_of(action)), Name(keys.empty() ? "(NO KEY)" : label_of(keys.front()))});
        }
    }

    void list() const {
        for (const Device device : Enumerators<Device>::values) {
            for (const Action action : all_actions) {
                listed({action, device, label_of(scheme.keys(action, device))});
            }
        }
    }

    void relabel() const {
        label(state.labelled.value_or(Device::keyboard));
        list();
    }

    void end_rebinding(bool changed) const {
        state.rebinding.reset();
        rebind_ended({changed});
    }

    void rebind(Name key) const {
        if (key == "escape" || device_of(key) != state.rebinding->device) {
            end_rebinding(false);
        } else if (!is_reserved(key)) {
            scheme.bind(state.rebinding->action, key);
            relabel();
            end_rebinding(true);
        }
    }

    void navigate(Name key, Ticks until_repeat) const {
        if (const auto gesture = gesture_of(key, scheme, hands.in_menu)) {
            navigated({*gesture, device_of(key)});
            state.repeating = *gesture <= Gesture::down ? key : Name{};
            state.seconds_left = static_cast<float>(until_repeat.count) / ticks_per_second;
        }
    }

    void press(Name key) const {
        if (state.labelled != device_of(key)) {
            label(device_of(key));
        }
        if (state.rebinding) {
            rebind(key);
        } else {
            navigate(key, tuning.repeat_delay);
        }
    }

    void follow(const Frame& frame) const {
        state.seconds_left -= std::min(frame.seconds, 0.1F);
        for (const auto& [key, down] : frame.keys) {
            if (down) {
                press(key);
            } else if (key == state.repeating) {
                state.repeating = {};
            }
        }
        if (state.seconds_left <= 0 && state.rebinding) {
            end_rebinding(false);
        } else if (state.seconds_left <= 0 && !state.repeating.empty()) {
            navigate(state.repeating, tuning.repeat_interval);
        }
        if (frame.pads == 0 && state.labelled == Device::pad) {
            label(Device::keyboard);
        }
    }
};

} // namespace

void wire_gestures(Module& m, const Tuning& tuning, const Scheme& scheme, const Hands& hands) {
    auto& state = m.lasting<State>();
    const auto& gestures = m.keep(Gestures{tuning, scheme, hands, state, m.publisher<Navigated>(), m.publisher<Bound>(),
                                           m.publisher<KeysListed>(), m.publisher<RebindEnded>()});

    m.on<Reset>([&](const Reset&) {
        if (!state.labelled) {
            gestures.label(Device::keyboard);
        }
    });
    m.on<Frame>([&](const Frame& frame) {
        if (m.by_hand()) {
            gestures.follow(frame);
        }
    });
    m.on<MenuShown>([&](const MenuShown& menu) {
        if (menu.page == Page::controls) {
            gestures.list();
        }
    });
    m.on<RebindRequested>([&](const RebindRequested& request) {
        state = {.labelled = state.labelled, .rebinding = request, .seconds_left = seconds_to_rebind};
    });
    m.on<UnbindRequested>([&](const UnbindRequested&) {
        scheme.rebound = {};
        gestures.relabel();
    });
}

} // namespace signalfire::controls
