#include "modules/endless/waves.hpp"

namespace signalfire::endless {
namespace {

struct Recruit {
    Name kind;
    int debut;
    bool walks = false;
};

/// A wave opens with the kind that is new in it, and has a bomber at every few places.
Recruit next_recruit(State& state, const Tuning& tuning) {
    const Debuts& debut = tuning.debut;
    if (state.wave >= debut.bomber && state.sent % tuning.bomber_every == 1 % tuning.bomber_every) {
        return {"bomber", debut.bomber};
    }
    std::vector<Recruit> known{{"green_soldier", debut.green_soldier, true},
                               {"grey_drone", debut.grey_drone},
                               {"blue_soldier", debut.blue_soldier, true},
                               {"splitter", debut.splitter},
                               {"red_drone", debut.red_drone}};
    // If no kind is due yet, the earliest comes ahead of its time.
    const int wave = std::max(state.wave, std::ranges::min(known, {}, &Recruit::debut).debut);
    std::erase_if(known, [&](const Recruit& recruit) { return recruit.debut > wave; });
    const auto newcomer = std::ranges::find(known, wave, &Recruit::debut);
    return state.sent == 0 && newcomer != known.end() ? *newcomer : known[state.random.below(known.size())];
}

/// Drops the points that fail the test, unless all of them do.
template <typename Test>
void prefer(std::vector<Point>& points, Test test) {
    if (std::ranges::any_of(points, test)) {
        std::erase_if(points, std::not_fn(test));
    }
}

} // namespace

Arrival next_arrival(State& state, const TileGrid& tiles, Point player, const Tuning& tuning) {
    const Recruit recruit = next_recruit(state, tuning);
    std::vector<Point> points = state.spawn_points;
    prefer(points, [&](Point feet) { return (tiles.at(Cell::at(feet)) != Tile::empty) == recruit.walks; });
    prefer(points, [&](Point feet) { return !within(feet, player, tuning.clearance); });
    prefer(points, [&](Point feet) { return std::ranges::count(state.arrivals, feet, &Arrival::feet) == 0; });
    return {recruit.kind, points[state.random.below(points.size())], Timer(tuning.arrival_time)};
}

} // namespace signalfire::endless
