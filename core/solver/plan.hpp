// Plan: where to go next from one moment of a run, and how far any player is from getting there.
#pragma once

#include "core/solver/aims.hpp"
#include "core/solver/errands.hpp"

namespace signalfire::solver {

class Plan {
public:
    /// The scene must have a player. The survey must outlast the plan.
    Plan(const Scene& scene, const Progress& progress, const Survey& survey, const Setbacks& setbacks);
    Plan(const Plan&) = delete;
    Plan& operator=(const Plan&) = delete;

    /// The errand that comes first, if there is any.
    const std::optional<Errand>& errand() const { return errand_; }

    /// About how many ticks the world's player still needs, or Field::unreachable.
    int ticks_to_travel(const World& world) const;
    /// And how many more for the dirt that is still in the way, or for having put down the weapon that digs.
    int ticks_to_dig(const World& world, const Progress& progress) const;

    /// Adds the aims at dirt that lies on the route.
    void add_digging(const World& world, Aims& aims) const;

    /// Whether so much has changed that a run needs another plan.
    bool is_stale(const Progress& progress) const;
    /// The same for changes that can wait a little: dirt that has gone, and an errand that has moved.
    bool has_drifted(const Scene& scene, const Progress& progress) const;

private:
    struct Footing {
        Stance stance;
        int ticks = Field::unreachable;
    };

    Footing footing(const Field& field, const Body& player, const Ground& ground) const;
    void consider_lifts(const Field& field, const Body& player, const Ground& ground, Footing& best) const;
    Field lay_field(const Scene& scene) const;
    bool put_off_one_way_trips(std::vector<Destination>& destinations, Stance here, Stance nearest) const;

    const Survey& survey_;
    Progress progress_;
    bool wary_; ///< After any setback, a weapon that digs is kept in case a later errand needs it.
    Chart chart_;
    std::vector<Errand> errands_;
    Field field_;
    std::optional<Errand> errand_;
    std::vector<Cell> dirt_; ///< On the route, nearest first.
};

} // namespace signalfire::solver
