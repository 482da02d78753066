// The commands through which a player acts.
#pragma once

#include "core/bus/event.hpp"

#include <initializer_list>

namespace signalfire {

enum class Button { left, right, up, down, jump, fire, lock };
BOOST_DESCRIBE_ENUM(Button, left, right, up, down, jump, fire, lock)

/// A set of buttons.
class Buttons {
public:
    constexpr Buttons() = default;
    constexpr Buttons(std::initializer_list<Button> buttons) {
        for (const Button button : buttons) {
            bits_ |= bit(button);
        }
    }

    constexpr bool has(Button button) const { return (bits_ & bit(button)) != 0; }
    /// -1, 0 or 1. Opposite buttons cancel out.
    constexpr int axis(Button negative, Button positive) const {
        return static_cast<int>(has(positive)) - static_cast<int>(has(negative));
    }

    constexpr Buttons& operator|=(Buttons other) {
        bits_ |= other.bits_;
        return *this;
    }
    friend constexpr Buttons operator|(Buttons a, Buttons b) { return a |= b; }
    /// Those of `a` that are not in `b`.
    friend constexpr Buttons operator-(Buttons a, Buttons b) {
        a.bits_ &= ~b.bits_;
        return a;
    }
    friend constexpr bool operator==(Buttons, Buttons) = default;

private:
    static constexpr unsigned bit(Button button) { return 1U << static_cast<unsigned>(button); }

    unsigned bits_ = 0;
};

template <>
struct Field<Buttons> {
    using All = Enumerators<Button>;
    static constexpr auto type = FieldType::list;

    static void write(FieldWriter& out, Buttons buttons) {
        auto names = All::names;
        std::size_t count = 0;
        for (const Button button : All::values) {
            if (buttons.has(button)) {
                names[count++] = name_of(button);
            }
        }
        out.list({names.data(), count});
    }

    static Buttons read(FieldReader& in) {
        Buttons buttons;
        for (const std::size_t choice : in.choices(All::names)) {
            buttons |= {All::values[choice]};
        }
        return buttons;
    }
};

/// The held buttons have changed. Core remembers them, and passes them on in Tick and Settled.
struct Input {
    static constexpr auto event_class = EventClass::command;
    Buttons held{};
    int player = 0; ///< There is only player 0.
};
BOOST_DESCRIBE_STRUCT(Input, (), (held, player))

/// Switches the player's shield, which stops all damage and marks the run as assisted.
struct ShieldSet {
    static constexpr auto event_class = EventClass::command;
    bool on = true;
};
BOOST_DESCRIBE_STRUCT(ShieldSet, (), (on))

/// Takes the game back, though never past a Reset. Give either field: core fills in both with what it did.
struct Rewind {
    static constexpr auto event_class = EventClass::command;
    std::optional<Seq> to_seq{}; ///< The events after that one, up to this one, are void.
    std::optional<Ticks> ticks{};
};
BOOST_DESCRIBE_STRUCT(Rewind, (), (to_seq, ticks))

} // namespace signalfire
