// Keyboard: turns SFML's key events into named presses and releases.
#pragma once

#include "core/events/frame.hpp"

#include <SFML/Window/Event.hpp>

namespace signalfire {

class Keyboard {
public:
    /// Appends what `event` changes. Losing the focus releases every key, since its real release will go elsewhere.
    void read(const sf::Event& event, std::vector<KeyChange>& changes);

private:
    std::vector<Name> down_;
};

} // namespace signalfire
