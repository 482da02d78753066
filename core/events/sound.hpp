// How a module gets a sound of its own played, without the audio module knowing its events.
#pragma once

#include "core/bus/event.hpp"

namespace signalfire {

/// Asks for the sound of that name in resources/sounds, from a place in the world. Both kinds of module may publish it.
struct SoundRequested {
    static constexpr auto event_class = EventClass::presentation;
    Name sound;
    Point at{};
};
BOOST_DESCRIBE_STRUCT(SoundRequested, (), (sound, at))

} // namespace signalfire
