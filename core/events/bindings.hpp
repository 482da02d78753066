// Bindings: the names of the player's keys, for text on the screen.
#pragma once

#include "core/events/settings.hpp"

namespace signalfire {

struct Bindings {
    std::map<Name, Name> labels;

    /// `text` with each {action} that is bound replaced by its key, in square brackets.
    std::string fill(std::string text) const {
        for (const auto& [action, label] : labels) {
            const std::string slot = "{" + action.string() + "}";
            const std::string key = "[" + label.string() + "]";
            for (auto at = text.find(slot); at != std::string::npos; at = text.find(slot, at + key.size())) {
                text.replace(at, slot.size(), key);
            }
        }
        return text;
    }
};

/// Kept up to date from Bound.
inline const Bindings& hear_bindings(Module& m) {
    auto& bindings = m.lasting<Bindings>();
    m.on<Bound>([&](const Bound& bound) { bindings.labels[bound.action] = bound.label; });
    return bindings;
}

} // namespace signalfire
