#include "core/app/setup.hpp"
#include "core/events/mission.hpp"
#include "core/level/catalog.hpp"
#include "core/replay/replay.hpp"
#include "core/solver/solver.hpp"
#include "tests/support/room.hpp"
#include "tests/support/scratch.hpp"

#include <doctest/doctest.h>

namespace signalfire {
namespace {

Level drawn(std::string_view drawing) {
    const Properties blue{{"color", "blue"}};
    return level_from_drawing(drawing, {{'K', {.kind = "keycard", .properties = blue}},
                                        {'M', {.kind = "locked_door", .properties = blue}},
                                        {'G', {"grenade_gun"}},
                                        {'>', {.kind = "lift", .path = {{0, 0}, {16 * tile_size, 0}}}},
                                        {'A', {.kind = "lift", .path = {{0, 0}, {0, -10 * tile_size}}}}});
}

solver::Solution solved(const Level& level, const std::vector<std::string>& settings = {}, int most_steps = 1500) {
    return solver::solve(load_setup({.assignments = settings}, shared_atlas()), level, {.seed = 1},
                         [&](const solver::Headway& headway) { return headway.steps_searched < most_steps; });
}

void check_followable(std::span<const TimedCommand> commands) {
    std::int64_t last = -ticks_per_second;
    for (const auto& [tick, letter] : commands) {
        REQUIRE((letter.as<Input>() != nullptr || tick == 0));
        REQUIRE(letter.as<ShieldSet>() == nullptr);
        if (letter.as<Input>() != nullptr) {
            REQUIRE(tick - std::exchange(last, tick) >= ticks_per_second / 10);
        }
    }
}

/// Plays a solution's commands after tick 0, in a game with every module.
void check_completes(const Level& level, const Script& script, std::int64_t ticks,
                     const std::vector<std::string>& settings = {}) {
    check_followable(script.commands());
    Room room({}, level, {.settings = settings});
    for (; room.now() < ticks; room.run(1)) {
        script.feed(room.game());
    }
    CHECK(room.events<MissionComplete>().size() == 1);
    CHECK(std::ranges::count(room.events<Died>(), Role::player, &Died::role) == 0);
}

void check_solves(std::string_view drawing, const std::vector<std::string>& settings = {}) {
    const Level level = drawn(drawing);
    const solver::Solution solution = solved(level, settings);
    REQUIRE(solution.script);
    check_completes(level, *solution.script, solution.ticks, settings);
}

TEST_CASE("the solver fetches keycards in order, and goes back for the doors") {
    check_solves(R"(
        ##############################################
        #.........#....................#.............#
        #............................................#
        #............................................#
        #.d.......M.....g.....P........L.....b.....K.#
        ##########################==##################
        #.....#......................................#
        #............................................#
        #.........................==.................#
        #..k..W.......s..............................#
        #############......^^........................#
        ##############################################)");
}

TEST_CASE("the solver climbs a shaft, and jumps pits and spikes with one life") {
    check_solves(R"(
        #########################################
        #.......................................#
        #.......................................#
        #.......................................#
        #.......................................#
        #..............###....##....#...##......#
        #...#########...................##.....d#
        #...#.......#^^^^^^^^^^^^^^^^^^^#########
        #==.#.......#############################
        #...#....................................
        #...#....................................
        #.==#....................................
        #...#....................................
        #........................................
        #==......................................
        #.....................................P..
        #######....####^^^####.....###...########)",
                 {"player.life=1"});
}

TEST_CASE("the solver waits for lifts, and rides them across and up") {
    check_solves(R"(
        ..................................#.......
        ..................................#.......
        ..........................................
        ..........................................
        ........................................d.
        ................................##########
        ................................#.........
        ................................#.........
        ................................#.........
        ................................#.........
        ................................#.........
        ................................#.........
        ................................#.........
        .P............................A.#.........
        ####.>..................#########.........
        ####....................#########.........)");
}

TEST_CASE("the solver fetches a weapon that digs, and digs down and across") {
    check_solves(R"(
        ##################################
        #................................#
        #................................#
        #.G..........P...................#
        ########################%%%%######
        ########################%%%%######
        ########################%%%%######
        #.......%%%%%%...................#
        #.......%%%%%%...................#
        #..d....%%%%%%...................#
        ##################################)");
}

TEST_CASE("the solver leaves a one-way drop until last, though it is nearest") {
    check_solves(R"(
        ##################################################
        #................................................#
        #..........................................#.....#
        #................................................#
        #........P.................................D...d.#
        ####..############################################
        ####..############################################
        ####..############################################
        #..............###################################
        #..............###################################
        #............d.###################################
        ##################################################)");
}

TEST_CASE("the solver shoots what it cannot walk to") {
    check_solves(R"(
        #######################
        ########.d.############
        #########=#############
        #.............#########
        #.............#########
        #.............#########
        #.............######..#
        #.P..................d#
        #######################)");
}

TEST_CASE("the solver keeps its digging weapon on the way past another, and digs upward") {
    check_solves(R"(
        ##########################
        #........................#
        #........................#
        #.d..#...................#
        ###############%%%########
        ###############%%%########
        #........................#
        #..............===.......#
        #........................#
        #.G....P...S.............#
        ##########################)");
}

TEST_CASE("of two one-way drops, the solver takes the one that leads to the other") {
    check_solves(R"(
        ##############################################
        #............................................#
        #...P........................................#
        #######..#################################..##
        #######..#################################..##
        #######..#################################..##
        #######..#################################..##
        #######..##########.........................##
        #######..##########.d.......................##
        #######..#####################..##############
        #######..#####################..##############
        #######..#####################..##############
        #............................................#
        #.d..........................................#
        ##############################################)");
}

TEST_CASE("the solver takes a hit only where it must") {
    const auto hits = [](std::string_view drawing) { return solved(drawn(drawing)).hits_taken; };
    CHECK(hits("........... \n ........... \n .......P.d. \n ###########") == 0);
    CHECK(hits("##### \n #...# \n #P.d# \n #####") == 1);
}

TEST_CASE("the solver measures the jump, and so plays by other rules") {
    check_solves(R"(
        ..............................
        ..............................
        ..............................
        ............................d.
        ......................########
        ......................########
        ......................########
        ......................########
        .P....................########
        #####.........################)",
                 {"player.motion.jump_speed=480", "player.motion.air_speed=200"});
}

TEST_CASE("an unsolvable level ends with what was never reached, and how near the player came") {
    const solver::Solution solution = solved(drawn(R"(
        ##############################
        #.................#..........#
        #............................#
        #............................#
        #.d.....P.........L..k.....d.#
        ##############################)"),
                                             {}, 250);
    CHECK_FALSE(solution.script);
    REQUIRE(solution.unreached.size() == 2);
    for (const auto& [objective, nearest] : solution.unreached) {
        CHECK(objective.box.x > 18 * tile_size);
        CHECK(Cell::at(nearest).column == 17);
    }
    const solver::Solution sandbox = solved(drawn(".P.k\n####"));
    CHECK_FALSE(sandbox.script);
    CHECK(sandbox.unreached.empty());
}

TEST_CASE("a level that cannot be survived has no solution") {
    CHECK_FALSE(solved(drawn(".P...........d\n.............#"), {}, 200).script);
    Level on_spikes = drawn(".P...d\n######");
    on_spikes.tiles.set({1, 0}, Tile::spikes);
    CHECK_FALSE(solved(on_spikes, {"player.life=1"}, 20).script);
}

TEST_CASE("the solver refuses a map past its limit") {
    CHECK_MENTIONS(refusal([] { solved({.name = "vast", .tiles = TileGrid(1000, 501)}); }), "up to 500000 tiles");
}

TEST_CASE("each built-in stage's solution is up to date, and replays to MissionComplete with no death") {
    for (const std::string& stage : built_in_levels()) {
        const Level level = load_level(stage);
        if (std::ranges::count(level.objects, "drum", &Placement::kind) == 0) {
            continue;
        }
        INFO("after a change to the stage or the rules, run: tools/solve-stages ", stage);
        const GameSetup today = load_setup({}, shared_atlas());
        Replay replay(solution_file(stage), today, [](std::string_view notice) { FAIL_CHECK(notice); });
        const Verdict verdict = replay.finish();
        REQUIRE_MESSAGE(verdict.agrees(), describe(verdict));
        CHECK(verdict.verified_ticks == verdict.ticks);

        // The trace brings its own map and config, and the title's demo plays its input in today's.
        check_completes(level, Script(replay.commands()), verdict.ticks);
    }
}

} // namespace
} // namespace signalfire
