#include "tests/stages/reach.hpp"

#include "core/text/files.hpp"
#include "modules/player/player.hpp"

namespace signalfire {
namespace {

using player::standing_size;
using player::Trooper;

constexpr int half_a_lift = 24;
constexpr int lift_height = 8;
constexpr int longest_flight = 6 * ticks_per_second;

/// Buttons over time, counted in ticks.
struct Manoeuvre {
    Buttons steering{};
    int steer_from = 0;
    int steer_until = 0;
    int jump_until = 0;
    bool drops = false;

    Controls at(int tick) const {
        Controls controls;
        controls.held = (tick >= steer_from && tick < steer_until ? steering : Buttons{}) |
                        (tick < jump_until ? Buttons{Button::jump} : Buttons{}) |
                        (drops && tick == 0 ? Buttons{Button::down} : Buttons{});
        controls.pressed = tick == 0 ? controls.held : Buttons{};
        return controls;
    }
};

std::vector<Manoeuvre> repertoire() {
    std::vector<Manoeuvre> all{{.jump_until = longest_flight}, {.jump_until = 1, .drops = true}};
    for (const Buttons way : {Buttons{Button::left}, Buttons{Button::right}}) {
        all.push_back({way, 0, 9});
        all.push_back({way, 0, 24, 6});
        all.push_back({way, 12, 24, longest_flight});
        for (const int ticks : {16, 26, 34, 60}) {
            all.push_back({way, 0, ticks, longest_flight});
        }
    }
    return all;
}

player::MotionTuning shipped_motion() {
    const Config config = read_config(game_folder() / "config");
    TuningReader reader(config, "player");
    return read_tuning<player::Tuning>(reader).motion;
}

Box body_at(Spot spot) {
    return Box::standing(spot.feet(), standing_size);
}

Spot spot_in(Cell cell) {
    return {cell.box().feet().x, cell.box().bottom()};
}

bool is_foothold(const TileGrid& tiles, Cell cell) {
    const Tile below = tiles.at({cell.column, cell.row + 1});
    return (is_wall(below) || below == Tile::platform) && !tiles.any_in(body_at(spot_in(cell)), is_wall);
}

/// A lift's path, as the rider's feet at about every tile of it.
std::vector<Spot> stops_of(const Placement& lift) {
    std::vector<Spot> stops;
    for (std::size_t corner = 1; corner < lift.path.size(); ++corner) {
        const Point from = lift.path[corner - 1] - Point{0, lift_height};
        const Point way = lift.path[corner] - lift.path[corner - 1];
        const int count = std::max({std::abs(way.x), std::abs(way.y), tile_size}) / tile_size;
        for (int stop = 0; stop <= count; ++stop) {
            stops.push_back({from.x + way.x * stop / count, from.y + way.y * stop / count, true});
        }
    }
    return stops;
}

using Ways = std::map<Spot, std::set<Spot>>;

std::set<Spot> spread(Spot from, Ways& ways) {
    std::set<Spot> found{from};
    for (std::vector<Spot> open{from}; !open.empty();) {
        const Spot spot = open.back();
        open.pop_back();
        std::ranges::copy_if(ways[spot], std::back_inserter(open), [&](Spot to) { return found.insert(to).second; });
    }
    return found;
}

class Explorer {
public:
    explicit Explorer(const Level& level) : ground_{level.tiles.bounds(), level.tiles, no_solids_} {
        for (const Placement& placed : level.objects) {
            if (placed.kind == "lift") {
                add_lift(stops_of(placed));
            }
        }
    }

    Reach run(Spot start, std::vector<Spot> open) {
        std::set<Spot> reached;
        for (open.push_back(start); !open.empty();) {
            const Spot spot = open.back();
            open.pop_back();
            if (reached.insert(spot).second) {
                std::ranges::for_each(manoeuvres_, [&](const Manoeuvre& manoeuvre) { fly(spot, manoeuvre); });
                open.insert(open.end(), onward_[spot].begin(), onward_[spot].end());
            }
        }
        const std::set<Spot> can_return = spread(start, back_);
        std::erase_if(reached, [&](Spot spot) { return can_return.contains(spot); });
        return {spread(start, harmless_), reached};
    }

private:
    void link(Spot from, Spot to, bool hurts) {
        onward_[from].insert(to);
        back_[to].insert(from);
        if (!hurts) {
            harmless_[from].insert(to);
        }
    }

    bool on_spikes(const Box& box) const {
        return ground_.tiles.any_in(box, [](Tile tile) { return tile == Tile::spikes; });
    }

    void add_lift(const std::vector<Spot>& stops) {
        const Spot* before = nullptr;
        for (const Spot& stop : stops) {
            if (ground_.blocks(body_at(stop))) {
                before = nullptr;
                continue;
            }
            stops_[stop.y].push_back(stop);
            if (before != nullptr) {
                link(*before, stop, on_spikes(body_at(stop)));
                link(stop, *before, on_spikes(body_at(*before)));
            }
            before = &stop;
        }
    }

    /// A lift could have been at any of the stops that the feet have just come down through.
    void board(Spot from, const Mover& mover, bool hurts) {
        const Point feet = mover.box.feet();
        for (auto row = stops_.lower_bound(feet.y - mover.moved.y); row != stops_.end() && row->first < feet.y; ++row) {
            for (const Spot stop : row->second) {
                if (std::abs(stop.x - feet.x) <= half_a_lift &&
                    ground_.room_across(mover.box, stop.x - feet.x) == stop.x - feet.x) {
                    link(from, stop, hurts);
                }
            }
        }
    }

    void land(Spot from, const Box& box, bool hurts) {
        for_each_cell({box.x, box.bottom() - 1, box.width, 1}, [&](Cell cell) {
            if (is_foothold(ground_.tiles, cell)) {
                link(from, spot_in(cell), hurts || on_spikes(cell.box()));
            }
        });
    }

    void fly(Spot from, const Manoeuvre& manoeuvre) {
        Trooper trooper = Trooper::standing_at(from.feet());
        bool hurts = false;
        bool flown = false;
        for (int tick = 0; tick < longest_flight; ++tick) {
            player::step(trooper, manoeuvre.at(tick), ground_, motion_);
            hurts = hurts || on_spikes(trooper.mover.box);
            if (!from.on_lift && trooper.mover.moved.y > 0) {
                board(from, trooper.mover, hurts);
            }
            if (trooper.grounded && (flown || tick >= manoeuvre.steer_until)) {
                land(from, trooper.mover.box, hurts);
                return;
            }
            flown = flown || !trooper.grounded;
        }
    }

    SpatialIndex<Solid> no_solids_;
    Ground ground_;
    player::MotionTuning motion_ = shipped_motion();
    std::vector<Manoeuvre> manoeuvres_ = repertoire();
    std::map<int, std::vector<Spot>> stops_; ///< By height.
    Ways onward_;
    Ways back_;
    Ways harmless_;
};

} // namespace

bool Reach::includes(const Box& area) const {
    return std::ranges::any_of(unhurt, [&](Spot spot) { return body_at(spot).overlaps(area); });
}

std::vector<Spot> footholds(const Level& level) {
    std::vector<Spot> found;
    for_each_cell(level.tiles.bounds(), [&](Cell cell) {
        if (is_foothold(level.tiles, cell)) {
            found.push_back(spot_in(cell));
        }
    });
    return found;
}

Reach explore(const Level& level, const std::vector<Spot>& also_from) {
    return Explorer(level).run(spot_in(Cell::at(level.start - Point{0, 1})), also_from);
}

} // namespace signalfire
