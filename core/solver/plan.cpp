#include "core/solver/plan.hpp"

namespace signalfire::solver {
namespace {

// In ticks.
constexpr int for_no_way_back = 7000;
constexpr int hopeless = 100 * Field::wish;
constexpr int for_each_cell_of_dirt = 12;
constexpr int for_dropping_the_spade = 1500;

/// Each takes a field of its own.
constexpr int most_compared = 32;

/// Where nothing can be reached, the best that the player can do is to get near.
void add_consolations(std::vector<Destination>& destinations, std::span<const Errand> errands, const Chart& chart) {
    for (int index = 0; index < chart.size(); ++index) {
        const Cell cell = chart.cell(index);
        for (int number = 0; chart.at(cell).floor && number < std::ssize(errands); ++number) {
            const Errand& errand = errands[static_cast<std::size_t>(number)];
            const Point gap = errand.box.centre() - cell.box().centre();
            destinations.push_back(
                {{cell}, hopeless + errand.reluctance + 4 * (std::abs(gap.x) + std::abs(gap.y)), number});
        }
    }
}

} // namespace

Plan::Plan(const Scene& scene, const Progress& progress, const Survey& survey, const Setbacks& setbacks)
    : survey_(survey), progress_(progress), wary_(setbacks.any()), chart_(scene, progress, survey),
      errands_(errands_in(scene, progress, survey, setbacks)), field_(lay_field(scene)) {
    const Footing start = footing(field_, *scene.player, scene.ground());
    if (start.ticks == Field::unreachable) {
        return;
    }
    const Field::Route route = field_.route(start.stance);
    errand_ = errands_[static_cast<std::size_t>(route.errand)];
    for (const Cell feet : route.cells) {
        for (Cell cell = feet; cell.row > feet.row - chart_.stature(); --cell.row) {
            if (scene.tiles.at(cell) == Tile::dirt && std::ranges::count(dirt_, cell) == 0) {
                dirt_.push_back(cell);
            }
        }
    }
}

Field Plan::lay_field(const Scene& scene) const {
    std::vector<Destination> destinations = destinations_of(errands_, scene, chart_, survey_);
    Field field(chart_, survey_.leap, destinations);
    const Footing start = footing(field, *scene.player, scene.ground());
    if (start.ticks == Field::unreachable) {
        add_consolations(destinations, errands_, chart_);
        return {chart_, survey_.leap, destinations};
    }
    if (errands_.size() == 1) {
        return field;
    }

    const Field::Route route = field.route(start.stance);
    const auto landing = std::ranges::find_if(route.cells, [&](Cell cell) { return chart_.at(cell).floor; });
    if (landing == route.cells.end() || !put_off_one_way_trips(destinations, {*landing}, route.end)) {
        return field;
    }
    return {chart_, survey_.leap, destinations};
}

/// Makes dearer what there is no way back from, and still more so if it cuts the player off from another errand.
/// Returns false, and does nothing, if there is a way back to `here` from `nearest`.
bool Plan::put_off_one_way_trips(std::vector<Destination>& destinations, Stance here, Stance nearest) const {
    const Field home(chart_, survey_.leap, std::array{Destination{here}}, Field::wish);
    if (home.cost(nearest) < Field::wish) {
        return false;
    }
    std::vector<int> cut_off(destinations.size());
    for (int errand = 0; errand < std::min(most_compared, static_cast<int>(errands_.size())); ++errand) {
        std::vector<Destination> own;
        for (const Destination& destination : destinations) {
            if (destination.errand == errand) {
                own.push_back({destination.stance});
            }
        }
        const Field field(chart_, survey_.leap, own, Field::wish);
        for (std::size_t i = 0; field.cost(here) < Field::wish && i < destinations.size(); ++i) {
            cut_off[i] += field.cost(destinations[i].stance) < Field::wish ? 0 : 1;
        }
    }
    for (std::size_t i = 0; i < destinations.size(); ++i) {
        if (home.cost(destinations[i].stance) >= Field::wish) {
            destinations[i].cost += for_no_way_back + (cut_off[i] > 0 ? for_no_way_back : 0);
        }
    }
    return true;
}

int Plan::ticks_to_travel(const World& world) const {
    return errands_.empty() ? 0 : footing(field_, *world.player, world.ground).ticks;
}

int Plan::ticks_to_dig(const World& world, const Progress& progress) const {
    const auto undug =
        std::ranges::count_if(dirt_, [&](Cell cell) { return world.ground.tiles.at(cell) == Tile::dirt; });
    const bool dropped = survey_.digs(progress_) && !survey_.digs(progress);
    return for_each_cell_of_dirt * static_cast<int>(undug) +
           (dropped && (undug > 0 || wary_) ? for_dropping_the_spade : 0);
}

/// The best of the columns that the player's box is in, with the time that it takes to get to its middle.
Plan::Footing Plan::footing(const Field& field, const Body& player, const Ground& ground) const {
    const Box& box = player.box;
    const bool grounded = player.velocity.y >= 0 && ground.bears(box);
    const int phase = survey_.leap.phase_at(box.bottom(), player.velocity.y);
    const bool on_tiles = grounded && box.bottom() % tile_size == 0 &&
                          ground.tiles.any_in({box.x, box.bottom(), box.width, 1},
                                              [](Tile tile) { return is_wall(tile) || tile == Tile::platform; });
    Footing best;
    for_each_cell({box.x, box.bottom() - 1, box.width, 1}, [&](Cell cell) {
        // From the top of a solid, the way on is a jump.
        const Stance stance{cell, on_tiles ? Stance::standing : grounded ? 0 : phase};
        const int astray = std::abs(cell.box().centre().x - box.centre().x) * survey_.leap.ticks_a_tile() / tile_size;
        const int ticks = field.cost(stance) + astray + (stance.phase == 0 ? survey_.leap.ticks_a_tile() : 0);
        if (ticks < best.ticks) {
            best = {stance, ticks};
        }
    });
    if (!on_tiles) {
        consider_lifts(field, player, ground, best);
    }
    return best;
}

/// The field knows where lifts go, but not when. A lift counts once the player is on it, or about to come down on it.
void Plan::consider_lifts(const Field& field, const Body& player, const Ground& ground, Footing& best) const {
    constexpr int reach = 4 * tile_size;
    constexpr int landing_ticks = 20;
    const Point feet = player.box.feet();
    const int top = feet.y - survey_.leap.rise_left(player.velocity.y);
    ground.solids.each_in({feet.x - reach, top, 2 * reach, feet.y - top + reach}, [&](const Solid& lift) {
        if (!survey_.is_lift(lift) || lift.box.y < top) {
            return;
        }
        const Point spot{lift.box.nearest_to(feet).x, lift.box.y - 1};
        const int gap = std::max(0, std::abs(spot.x - feet.x) - player.box.width / 2);
        const bool aboard = gap == 0 && feet.y == lift.box.y;
        const Stance stance{Cell::at(spot), Stance::riding};
        const int ticks = field.cost(stance) + (aboard ? 0 : landing_ticks + gap);
        const bool in_reach = player.velocity.y < 0 || gap <= lift.box.y - feet.y;
        if (ticks < best.ticks && in_reach && ground.in_sight({feet.x, top - 1}, spot)) {
            best = {stance, ticks};
        }
    });
}

void Plan::add_digging(const World& world, Aims& aims) const {
    constexpr int range = 4 * tile_size;
    for (const Cell cell : dirt_) {
        const Point muzzle = muzzle_of(world.player->box);
        if (within(cell.box().centre(), muzzle, 2 * range) && world.ground.tiles.at(cell) == Tile::dirt) {
            aims.add_toward(cell.box(), muzzle, range, tile_size / 2);
        }
    }
}

bool Plan::is_stale(const Progress& progress) const {
    return !std::ranges::equal(progress.objectives, progress_.objectives, {}, &Objective::id, &Objective::id) ||
           progress.way_open != progress_.way_open || survey_.digs(progress) != survey_.digs(progress_) ||
           wants_healing(progress) != wants_healing(progress_) || progress.life_regained != progress_.life_regained;
}

bool Plan::has_drifted(const Scene& scene, const Progress& progress) const {
    constexpr int leeway = 3 * tile_size;
    const auto body = errand_ ? std::ranges::find(scene.bodies, errand_->id, &Body::id) : scene.bodies.end();
    const bool moved = body != scene.bodies.end() && !within(body->box.centre(), errand_->box.centre(), leeway);
    return moved || progress.craters != progress_.craters || (!errand_ && !errands_.empty());
}

} // namespace signalfire::solver
