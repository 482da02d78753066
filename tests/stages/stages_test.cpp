// The campaign's maps: all that they ask for can be reached, and there is always a way back.
#include "core/events/combat.hpp"
#include "core/events/mission.hpp"
#include "core/level/catalog.hpp"
#include "core/level/tiled.hpp"
#include "tests/stages/reach.hpp"
#include "tests/support/program.hpp"
#include "tests/support/room.hpp"

#include <doctest/doctest.h>

namespace signalfire {
namespace {

using Faults = std::vector<std::string>;

constexpr std::array campaign{"outpost", "refinery", "mine"};

Level stage(std::string_view name) {
    return load_tiled(find_level(name));
}

std::string at_tile(Point feet) {
    const Cell cell = Cell::at(feet - Point{0, 1});
    return " at " + std::to_string(cell.column) + ", " + std::to_string(cell.row);
}

std::string listed(const Faults& faults) {
    std::string text;
    for (const std::string& fault : faults) {
        text += (text.empty() ? "" : "; ") + fault;
    }
    return text;
}

void replace(TileGrid& tiles, const Box& area, Tile from, Tile to) {
    for_each_cell(area, [&](Cell cell) {
        if (tiles.contains(cell) && tiles.at(cell) == from) {
            tiles.set(cell, to);
        }
    });
}

/// Clears all the dirt that is joined to `area`.
bool dig_out(TileGrid& tiles, const Box& area) {
    bool dug = false;
    for (std::vector<Box> open{area}; !open.empty();) {
        const Box around = open.back().grown(1);
        open.pop_back();
        for_each_cell(around, [&](Cell cell) {
            if (tiles.at(cell) == Tile::dirt) {
                tiles.set(cell, Tile::empty);
                open.push_back(cell.box());
                dug = true;
            }
        });
    }
    return dug;
}

/// Plays a level as far as it goes, in rounds: explore, then open and dig whatever the things in reach allow.
class Expedition {
public:
    explicit Expedition(Level level) : level_(std::move(level)) {
        std::ranges::copy_if(level_.objects, std::back_inserter(shut_), [](const Placement& placed) {
            return placed.kind == "locked_door" || placed.kind == "boss_door";
        });
        for (const Placement& door : shut_) {
            replace(level_.tiles, doorway(door), Tile::empty, Tile::solid);
        }
    }

    Faults faults() && {
        for (bool changed = true; changed;) {
            reach_ = explore(level_);
            if (!reach_.stranded.empty()) {
                return {"stranded" + at_tile(reach_.stranded.begin()->feet())};
            }
            changed = open_doors() || dig();
        }
        Faults missed;
        for (const Placement& placed : level_.objects) {
            if (stands(placed) && !reached(placed)) {
                missed.push_back("no way to " + placed.kind + at_tile(placed.feet));
            }
        }
        return missed;
    }

private:
    static Box doorway(const Placement& door) { return Box::standing(door.feet, {tile_size, 3 * tile_size}); }

    static bool stands(const Placement& placed) {
        return !placed.kind.ends_with("_drone") && placed.kind != "splitter" && placed.kind != "bomber" &&
               placed.kind != "lift" && !placed.kind.ends_with("_soldier");
    }

    bool reached(const Placement& placed) const {
        return reach_.includes(placed.kind == "zone" ? placed.area : Box::standing(placed.feet, {tile_size, 1}));
    }

    bool can_open(const Placement& door) const {
        if (door.kind == "boss_door") {
            return std::ranges::all_of(level_.objects,
                                       [&](const Placement& drum) { return drum.kind != "drum" || reached(drum); });
        }
        return std::ranges::any_of(level_.objects, [&](const Placement& key) {
            return key.kind == "keycard" && property(key.properties, "color") == property(door.properties, "color") &&
                   reached(key);
        });
    }

    bool open_doors() {
        const auto door = std::ranges::find_if(shut_, [&](const Placement& each) {
            return reach_.includes(doorway(each).grown(tile_size / 2)) && can_open(each);
        });
        if (door == shut_.end()) {
            return false;
        }
        replace(level_.tiles, doorway(*door), Tile::solid, Tile::empty);
        shut_.erase(door);
        return true;
    }

    /// Only a gun that restocks counts, because a death loses the one in hand.
    bool dig() {
        const bool armed = std::ranges::any_of(level_.objects, [&](const Placement& gun) {
            return gun.kind == "grenade_gun" && property(gun.properties, "restocks") == "true" && reached(gun);
        });
        bool dug = false;
        for (const Spot spot : reach_.unhurt) {
            dug = (armed && dig_out(level_.tiles, Box::standing(spot.feet(), {tile_size, 4 * tile_size}))) || dug;
        }
        return dug;
    }

    Level level_;
    std::vector<Placement> shut_;
    Reach reach_;
};

std::string faults_of(Level level) {
    return listed(Expedition(std::move(level)).faults());
}

/// With craters of a grenade's size and smaller, at random.
Level cratered(Level level, Random random) {
    const TileGrid intact = level.tiles;
    for_each_cell(intact.bounds(), [&](Cell cell) {
        if (intact.at(cell) == Tile::dirt && random.one_in(8)) {
            replace(level.tiles, cell.box().grown(tile_size * random.between(0, 1)), Tile::dirt, Tile::empty);
        }
    });
    return level;
}

} // namespace

TEST_CASE("exploring finds each way in which a map can go wrong") {
    const std::map<char, Placement> letters{
        {'G', {.kind = "grenade_gun", .properties = {{"restocks", "true"}}}},
        {'1', {"grenade_gun"}},
        {'|', {.kind = "lift", .path = {{0, 8}, {0, -56}}}},
    };
    const auto faults = [&](std::string_view drawing) { return faults_of(level_from_drawing(drawing, letters)); };

    CHECK(faults("..... .....  ....d ...## ...## P..## #####") == "");
    CHECK(faults("..... ....d ...## ...## ...## P..## #####") == "no way to drum at 4, 1");
    CHECK(faults("..... ....d ...## ...## ...## P|.## #####") == "");
    CHECK(faults("..... P.... ##... ##... ##... ##... #####") == "stranded at 2, 5");
    CHECK(faults("P.....d ##^^^## #######") == "");
    CHECK(faults("P.^^^^^^^.d ###########") == "no way to drum at 10, 0");
    CHECK(faults("###### ...... ...... PkL..d ######") == "");
    CHECK(faults("###### ...... ...... P.L..k ######") == "no way to locked_door at 2, 3; no way to keycard at 5, 3");
    CHECK(faults("###### ...%.. PG.%.d ######") == "");
    CHECK(faults("###### ...%.. P1.%.d ######") == "no way to drum at 5, 2");
}

TEST_CASE("in each stage everything can be reached unhurt, with a way back at every point of progress") {
    for (const std::string name : campaign) {
        CAPTURE(name);
        CHECK(faults_of(stage(name)) == "");
    }
}

TEST_CASE("craters strand nobody") {
    const Level mine = stage("mine");
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        CAPTURE(seed);
        CHECK(faults_of(cratered(mine, Random(seed))) == "");
    }
}

TEST_CASE("with the dirt gone, no foothold is a trap, wherever a blast may throw the player") {
    for (const std::string name : campaign) {
        CAPTURE(name);
        Level level = stage(name);
        replace(level.tiles, level.tiles.bounds(), Tile::dirt, Tile::empty);
        Faults traps;
        for (const Spot spot : explore(level, footholds(level)).stranded) {
            traps.push_back("stranded" + at_tile(spot.feet()));
        }
        CHECK(listed(traps) == "");
    }
}

TEST_CASE("nothing that stays in its place stands on ground that can go") {
    for (const std::string name : campaign) {
        const Level level = stage(name);
        for (const Placement& placed : level.objects) {
            if (placed.kind == "drum" || placed.kind == "keycard" || placed.kind.ends_with("door") ||
                placed.kind.ends_with("_gun") || placed.kind == "health") {
                INFO(name, ": ", placed.kind, at_tile(placed.feet));
                const Tile below = level.tiles.at(Cell::at(placed.feet));
                CHECK((below == Tile::solid || below == Tile::platform));
            }
        }
    }
}

TEST_CASE("in the refinery, the first drum of each chain sets off the rest") {
    Room room({"bullets", "props", "terrain"}, stage("refinery"));
    std::vector<std::size_t> chains;
    while (!room.run(1).bodies("drum").empty()) {
        const std::size_t before = room.bodies("drum").size();
        chains.push_back(before - room.hit("drum", 99).run(30).bodies("drum").size());
    }
    CHECK(chains == std::vector<std::size_t>{3, 1, 1, 4, 1});
}

TEST_CASE("a player who is still reading the first hint is left in peace") {
    for (const std::string name : campaign) {
        CAPTURE(name);
        Room room({}, stage(name));
        room.run(30 * ticks_per_second);
        CHECK(room.events<Entered>().size() == 1);
        CHECK(room.events<Hit>().empty());
    }
}

TEST_CASE("the stages follow one another, and check finds nothing to warn of") {
    for (std::size_t i = 0; i < campaign.size(); ++i) {
        const Level level = stage(campaign[i]);
        CAPTURE(level.name);
        CHECK(level.theme == level.name);
        CHECK(property(level.properties, "next") == (i + 1 < campaign.size() ? campaign[i + 1] : ""));
        const Finished checked = run({"signalfire", "check", level.name});
        CHECK(checked.status == 0);
        CHECK(checked.err == "");
    }
}

} // namespace signalfire
