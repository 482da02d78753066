#include "tests/modules/bosses/duel.hpp"

namespace signalfire {
namespace {

constexpr int corridor = 10;
constexpr int rock = 4;
constexpr int rows = 18;
constexpr int ticks_a_move = 18;

struct Platform {
    int first;
    int last;
    int height;
};

std::vector<Platform> platforms_of(Name boss) {
    if (boss == "siege_walker") {
        return {{3, 7, 3}, {13, 17, 3}, {8, 12, 6}};
    }
    if (boss == "furnace") {
        return {{2, 6, 3}, {10, 14, 3}, {18, 21, 3}, {6, 10, 6}, {14, 18, 6}};
    }
    return {{4, 8, 3}, {16, 19, 3}, {27, 31, 3}, {10, 14, 6}, {21, 25, 6}};
}

/// The cell that somebody at this spot stands in.
Cell cell_of(Spot spot) {
    return {corridor + spot.column, rock + rows - 1 - spot.height};
}

std::vector<Buttons> moves() {
    using enum Button;
    return {{fire},       {fire, left},           {fire, right},
            {fire, jump}, {fire, jump, left},     {fire, jump, right},
            {fire, up},   {fire, up, left, lock}, {fire, up, right, lock},
            {fire, down}, {fire, down, jump}};
}

} // namespace

Level arena_of(Name boss, Spot start) {
    Level level{.name = "duel", .tiles = TileGrid(corridor + arena_columns + rock, rows + 2 * rock)};
    for_each_cell(level.tiles.bounds(), [&](Cell cell) {
        const int height = rock + rows - 1 - cell.row;
        const bool open =
            height >= 0 && cell.column < corridor + arena_columns && height < (cell.column < corridor ? 3 : rows);
        level.tiles.set(cell, open ? Tile::empty : Tile::solid);
    });
    for (const auto& [first, last, height] : platforms_of(boss)) {
        for (int column = first; column <= last; ++column) {
            level.tiles.set(cell_of({column, height - 1}), Tile::platform);
        }
    }
    level.start = cell_of(start).box().feet();
    level.objects = {{.kind = "player", .feet = level.start},
                     {.kind = boss.string(), .feet = cell_of({arena_columns - 8, 0}).box().feet()}};
    return level;
}

std::vector<Spot> spots_in_arena_of(Name boss) {
    std::vector<Spot> spots{{2, 0}, {10, 0}, {16, 0}, {22, 0}, {33, 0}};
    for (const auto& [first, last, height] : platforms_of(boss)) {
        spots.push_back({first, height});
        spots.push_back({last, height});
    }
    return spots;
}

Duel::Duel(Name boss, Spot start, const RoomOptions& options)
    : Room({"bosses", "bullets", "mission", "player", "terrain", "weapons"}, arena_of(boss, start), options),
      boss_(boss) {
    run(1);
}

Duel& Duel::on(Name difficulty) {
    send(Reset{.difficulty = difficulty}).run(2);
    return *this;
}

void Duel::wear_down_to(int phase) {
    while (events<BossChanged>().back().phase < phase) {
        hit(boss_, 12).run(4);
    }
}

int Duel::worth_of(Buttons first, Buttons then) {
    const std::size_t from = log().size();
    hold(first).run(ticks_a_move).hold(then).run(2 * ticks_a_move);
    int worth = 0;
    for (std::size_t next = from; next < log().size(); ++next) {
        if (const auto* wound = log()[next].letter.as<Damaged>()) {
            worth += wound->role == Role::player ? -10'000 : wound->role == Role::goal ? 300 : 200;
        }
    }
    const auto targets = bodies(boss_);
    const auto players = bodies("player");
    if (!targets.empty() && !players.empty()) {
        constexpr int good_range = 140;
        const Point apart = targets.front().box.centre() - players.front().box.centre();
        worth -= std::abs(std::abs(apart.x) - good_range) + std::abs(apart.y);
    }
    return worth;
}

int Duel::win() {
    constexpr int limit = 180 * ticks_per_second;
    const int began = now();
    const std::vector<Buttons> choices = moves();
    Game::Moment moment;
    while (now() - began < limit) {
        game().save(moment);
        std::pair<int, Buttons> best{std::numeric_limits<int>::min(), {}};
        for (const Buttons first : choices) {
            for (const Buttons then : {first, Buttons{Button::fire}}) {
                if (const int worth = worth_of(first, then); worth > best.first) {
                    best = {worth, first};
                }
                game().restore(moment);
            }
        }
        const std::size_t from = log().size();
        hold(best.second).run(ticks_a_move);
        for (std::size_t next = from; next < log().size(); ++next) {
            if (log()[next].letter.as<MissionComplete>() != nullptr) {
                return now() - began;
            }
        }
    }
    throw std::runtime_error("the " + boss_.string() + " is still there");
}

} // namespace signalfire
