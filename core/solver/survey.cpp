#include "core/solver/survey.hpp"

#include "core/events/mission.hpp"

namespace signalfire::solver {
namespace {

/// Starts the level again with the player somewhere else, and safe.
Scene drop_in(Lookout& lookout, Level level, Point feet, const Reset& reset, Buttons held = {}) {
    level.start = feet;
    lookout.begin(std::make_shared<const Level>(std::move(level)), reset);
    lookout.game().send(ShieldSet{});
    lookout.game().send(Input{held});
    return lookout.next_scene();
}

/// Jumps from a perch into an empty level.
Leap measure_leap(Lookout& lookout, const Reset& reset) {
    constexpr int longest_flight = 4 * ticks_per_second;
    constexpr Cell perch{1, 8};
    Level range{.name = "range", .tiles = TileGrid(256, 512)};
    range.tiles.set(perch, Tile::solid);
    const Point feet = perch.box().feet() - Point{0, tile_size};
    drop_in(lookout, std::move(range), feet, reset, {Button::right});

    std::vector<Leap::Sample> samples;
    Fixed speed;
    lookout.game().send(Input{{Button::right, Button::jump}});
    for (int tick = 0; tick < longest_flight; ++tick) {
        const Body player = lookout.next_scene().player.value();
        samples.push_back({feet.y - player.box.bottom(), player.velocity.y});
        speed = max(speed, player.velocity.x);
    }
    return {samples, speed};
}

void watch_lifts(Lookout& lookout, Survey& survey) {
    constexpr int longest_trip = 90 * ticks_per_second;
    std::set<std::pair<int, int>> tracks;
    for (int tick = 0; tick < longest_trip; tick += 2) {
        lookout.run(2, [&](const World& world) {
            for (const Solid& solid : world.ground.solids.all()) {
                if (solid.moved != Point{} && !survey.is_lift(solid)) {
                    survey.lifts.push_back(solid.id);
                }
                if (survey.is_lift(solid)) {
                    for_each_cell({solid.box.x, solid.box.y - 1, solid.box.width, 1},
                                  [&](Cell cell) { tracks.emplace(cell.column, cell.row); });
                }
            }
        });
    }
    for (const auto& [column, row] : tracks) {
        survey.tracks.push_back({column, row});
    }
}

/// What has happened in one experiment.
struct Findings {
    std::vector<Lock> locks{};
    std::optional<Name> blasting_weapon{};
};

const Findings& hear_findings(Module& host) {
    auto& findings = host.on_reset([](const Reset&) { return Findings{}; });
    host.on<Opened>([&](const Opened& opened) { findings.locks.push_back({opened.target}); });
    host.on<Refused>([&](const Refused& refused) { findings.locks.push_back({refused.target, true, refused.color}); });
    host.on<Fired>([&](const Fired& shot) {
        if (shot.team == Team::player && shot.radius > 0) {
            findings.blasting_weapon = shot.weapon;
        }
    });
    return findings;
}

} // namespace

bool Survey::opens(const EntityId& gate, const Progress& progress) const {
    const auto lock = std::ranges::find(locks, gate, &Lock::gate);
    return lock != locks.end() &&
           (!lock->refuses ||
            (lock->color.empty() ? progress.way_open : std::ranges::count(progress.keys, lock->color) > 0));
}

Survey survey(const GameSetup& setup, const Level& level, const Reset& reset) {
    Lookout lookout(setup);
    const Findings& findings = hear_findings(lookout.game().host());
    const Scene opening = drop_in(lookout, level, level.start, reset);
    if (!opening.player) {
        throw InputError("there is no player to solve the level with");
    }
    const Name first_weapon = lookout.progress().weapon;
    Survey found{measure_leap(lookout, reset), opening.player->box.size()};

    const auto try_weapon = [&](Point feet) {
        drop_in(lookout, level, feet, reset);
        lookout.game().send(Input{{Button::fire}});
        lookout.run(3);
        if (findings.blasting_weapon) {
            found.digging_weapons.insert(*findings.blasting_weapon);
        }
        return lookout.progress().weapon;
    };
    try_weapon(level.start);
    for (const Body& body : opening.bodies) {
        if (body.role == Role::gate) {
            drop_in(lookout, level, body.box.feet(), reset);
            std::ranges::copy_if(findings.locks, std::back_inserter(found.locks),
                                 [&](const Lock& lock) { return lock.gate == body.id; });
        } else if (body.role == Role::pickup && !found.weapon_from.contains(body.kind)) {
            const Name weapon = try_weapon(body.box.feet());
            found.weapon_from[body.kind] = weapon == first_weapon ? Name{} : weapon;
        }
    }
    drop_in(lookout, level, level.start, reset);
    watch_lifts(lookout, found);
    return found;
}

} // namespace signalfire::solver
