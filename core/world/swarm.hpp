// Swarm: a vector for state whose length keeps going up and down, such as bullets or sparks.
#pragma once

#include <vector>

namespace signalfire {

/// Assigning one passes on its room as well as its contents. With a plain vector, each of the snapshots for rewinding
/// would allocate whenever it had to hold more than it ever did; with this, they stop soon after the original does.
template <typename Thing>
struct Swarm : std::vector<Thing> {
    Swarm() = default;
    Swarm(const Swarm&) = default;
    Swarm(Swarm&&) noexcept = default;
    Swarm& operator=(Swarm&&) noexcept = default;

    Swarm& operator=(const Swarm& other) {
        if (this != &other) {
            this->reserve(other.capacity());
            std::vector<Thing>::operator=(other);
        }
        return *this;
    }
};

} // namespace signalfire
