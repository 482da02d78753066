// Errands: the things that are worth going to now, and the places from which each can be shot or picked up.
#pragma once

#include "core/solver/field.hpp"

namespace signalfire::solver {

/// How often the search has failed at each thing.
class Setbacks {
public:
    int at(const EntityId& id) const {
        const auto found = counts_.find({id.owner, id.number});
        return found == counts_.end() ? 0 : found->second;
    }
    bool any() const { return !counts_.empty(); }
    void add(const EntityId& id) { ++counts_[{id.owner, id.number}]; }

private:
    std::map<std::pair<Name, int>, int> counts_;
};

struct Errand {
    EntityId id;
    Role role = Role::goal;
    Box box{};
    int reluctance = 0; ///< In ticks. Other errands come first, unless they are this much further away.
    int range = 0;      ///< From how far it may be shot, in pixels.
};

inline bool wants_healing(const Progress& progress) {
    return 2 * progress.life <= progress.full_life + 1 && progress.life < progress.full_life;
}

/// Each objective, and those pickups that the player has a use for.
std::vector<Errand> errands_in(const Scene& scene, const Progress& progress, const Survey& survey,
                               const Setbacks& setbacks);

/// An errand's number is its index.
std::vector<Destination> destinations_of(std::span<const Errand> errands, const Scene& scene, const Chart& chart,
                                         const Survey& survey);

} // namespace signalfire::solver
