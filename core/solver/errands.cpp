#include "core/solver/errands.hpp"

#include "core/solver/aims.hpp"

namespace signalfire::solver {
namespace {

// Reluctances, in ticks.
constexpr int for_an_objective = 400;
constexpr int for_a_digging_weapon = 5000;
constexpr int for_each_setback = 3000;

/// Far enough from a goal to be out of its blast.
constexpr int safe_distance = 56;

/// A place that looks good for a shot may not be, so each setback brings the next try closer, and then starts over.
int range_after(int setbacks, bool lobs) {
    constexpr std::array<int, 4> tiles{13, 7, 13, 3};
    return tile_size * std::min(tiles[static_cast<std::size_t>(setbacks) % tiles.size()], lobs ? 6 : tiles.front());
}

/// What a shot at the errand from here is worth in ticks of walking; nothing if there is none.
std::optional<int> cost_of_shot(const Errand& errand, const Box& player, const Ground& ground) {
    constexpr int aiming_ticks = 40;
    const Point muzzle = muzzle_of(player);
    const Point gap = errand.box.nearest_to(muzzle) - muzzle;
    const int distance = std::max(std::abs(gap.x), std::abs(gap.y));
    const int cost = distance > safe_distance ? (distance - safe_distance) / 4 : safe_distance - distance;
    for (const Aim aim : all_aims) {
        const Point path{aim.x * errand.range, aim.y * errand.range};
        const Point ducking = player.feet() - Point{0, player.height / 3};
        if (strikes(ground, muzzle, path, errand.box) || (aim.y == 0 && strikes(ground, ducking, path, errand.box))) {
            return cost + (aim.y == 0 ? 0 : aiming_ticks);
        }
    }
    return player.grown(tile_size / 2).overlaps(errand.box) ? std::optional(cost + aiming_ticks) : std::nullopt;
}

} // namespace

std::vector<Errand> errands_in(const Scene& scene, const Progress& progress, const Survey& survey,
                               const Setbacks& setbacks) {
    std::vector<Errand> errands;
    const auto add = [&](const EntityId& id, Role role, const Box& box, int reluctance) {
        const int failed = setbacks.at(id);
        const int range = role == Role::goal ? range_after(failed, survey.digs(progress)) : 0;
        errands.push_back({id, role, box, reluctance + for_each_setback * std::min(failed, 100), range});
    };
    for (const Objective& objective : progress.objectives) {
        const auto body = std::ranges::find(scene.bodies, objective.id, &Body::id);
        add(objective.id, objective.role, body == scene.bodies.end() ? objective.box : body->box, for_an_objective);
    }
    for (const Body& body : scene.bodies) {
        const auto weapon = survey.weapon_from.find(body.kind);
        if (body.role != Role::pickup || weapon == survey.weapon_from.end()) {
            continue;
        }
        if (weapon->second.empty() && wants_healing(progress)) {
            add(body.id, body.role, body.box, 0);
        } else if (survey.digging_weapons.contains(weapon->second) && !survey.digs(progress)) {
            add(body.id, body.role, body.box, for_a_digging_weapon);
        }
    }
    return errands;
}

std::vector<Destination> destinations_of(std::span<const Errand> errands, const Scene& scene, const Chart& chart,
                                         const Survey& survey) {
    constexpr int shooting_in_the_air = 90;
    std::vector<Destination> destinations;
    for (int number = 0; const Errand& errand : errands) {
        const bool shot = errand.role == Role::goal;
        for_each_cell(errand.box.grown(errand.range + survey.body.height), [&](Cell cell) {
            const Place place = chart.at(cell);
            const Box player = Box::standing(cell.box().feet(), survey.body);
            const auto touch = player.overlaps(errand.box) ? std::optional(0) : std::nullopt;
            const auto cost = !place.open ? std::nullopt : shot ? cost_of_shot(errand, player, scene.ground()) : touch;
            for (int phase = Stance::riding; cost && phase < survey.leap.phases(); ++phase) {
                const bool flying = phase >= 0;
                // One shot in passing destroys nothing, so a shot in the air counts only at the top of a jump.
                if (flying                    ? !shot || phase == survey.leap.crest()
                    : phase == Stance::riding ? place.track
                                              : place.floor) {
                    const int extra = shot && phase != Stance::standing ? shooting_in_the_air : 0;
                    destinations.push_back({{cell, phase}, errand.reluctance + *cost + extra, number});
                }
            }
        });
        ++number;
    }
    return destinations;
}

} // namespace signalfire::solver
