// Reading SFML's keyboard and pads.
#pragma once

#include "core/input/held_keys.hpp"

#include <SFML/Window/Event.hpp>

namespace signalfire {

/// Passes on a key's press or release. Ignores any other event.
void read_keyboard(const sf::Event& event, HeldKeys& keys);

/// Replaces `pads` with those that are plugged in. SFML reads them when a window's events are polled.
void read_pads(std::vector<PadReading>& pads);

} // namespace signalfire
