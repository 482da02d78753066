// What the bus knows of an event: its type's description, and the envelope in which it is delivered.
#pragma once

#include "core/bus/any_value.hpp"
#include "core/bus/described.hpp"
#include "core/bus/fields.hpp"

#include <memory>
#include <typeinfo>

namespace signalfire {

/// Gameplay decides what happens. Presentation shows it, and reaches gameplay only through commands.
enum class ModuleKind { gameplay, presentation };
BOOST_DESCRIBE_ENUM(ModuleKind, gameplay, presentation)

/// A fact takes the class of its publisher's kind. Any other event says what it is:
///     static constexpr auto event_class = EventClass::command;
/// An event that declares itself `presentation` may be published by both kinds, and gameplay cannot hear it.
enum class EventClass { gameplay, presentation, command, phase };
BOOST_DESCRIBE_ENUM(EventClass, gameplay, presentation, command, phase)

/// An event's number, in order of delivery from 1. It is for naming causes, and must never influence gameplay.
struct Seq {
    std::int64_t value = 0; ///< 0 is no event.

    friend constexpr auto operator<=>(Seq, Seq) = default;
};

template <>
struct Field<Seq> : WrappedField<Seq, &Seq::value> {};

/// All that can be done with an event without knowing its C++ type. A phase has only the first three.
struct EventType {
    std::string name;
    std::optional<EventClass> declared_class{};
    std::optional<ModuleKind> only_for{}; ///< The one kind of module that may hear this phase.
    std::vector<FieldInfo> fields{};
    void (*write)(const void* event, FieldWriter& out) = nullptr;
    AnyValue (*read)(FieldReader& in) = nullptr; ///< Commands only.
    const Mould* mould = nullptr;
};

template <typename Event, EventClass Class>
concept DeclaredAs = Event::event_class == Class;

std::string unqualified_name(const std::type_info& type);

template <typename Event>
EventType describe_event() {
    EventType type{.name = unqualified_name(typeid(Event))};
    if constexpr (requires { Event::event_class; }) {
        type.declared_class = Event::event_class;
    }
    if constexpr (requires { Event::only_for; }) {
        type.only_for = Event::only_for;
    }
    if constexpr (!DeclaredAs<Event, EventClass::phase>) {
        if constexpr (check_description<Event>()) {
            type.fields = fields_of<Event>();
            type.write = [](const void* event, FieldWriter& out) {
                write_fields(*static_cast<const Event*>(event), out);
            };
            type.mould = &MouldOf<Event>::mould;
        }
    }
    if constexpr (DeclaredAs<Event, EventClass::command>) {
        type.read = [](FieldReader& in) {
            const auto event = read_fields<Event>(in);
            return AnyValue(MouldOf<Event>::mould, &event);
        };
    }
    return type;
}

/// The one description of a type. Its address is the type's identity.
template <typename Event>
const EventType& event_type() {
    static const EventType type = describe_event<Event>();
    return type;
}

/// An event of any type, while it is being delivered.
struct Envelope {
    const EventType* type = nullptr;
    const void* event = nullptr;
    EventClass event_class = EventClass::gameplay;
    Name publisher{};
    Seq seq{};
    Seq cause{};

    /// Null if the event is of another type.
    template <typename Event>
    const Event* as() const {
        return type == &event_type<Event>() ? static_cast<const Event*>(event) : nullptr;
    }
};

/// An envelope that owns its event, and so may be kept.
class Letter : public Envelope {
public:
    explicit Letter(const Envelope& envelope);
    Letter(const Envelope& envelope, AnyValue contents);

private:
    std::shared_ptr<const AnyValue> contents_;
};

/// The publisher of all that the host does.
inline constexpr Name core_name = "core";

template <DeclaredAs<EventClass::command> Command>
Letter command(const Command& contents, Name publisher = core_name, Seq cause = {}) {
    return Letter({&event_type<Command>(), &contents, EventClass::command, publisher, {}, cause});
}

} // namespace signalfire
