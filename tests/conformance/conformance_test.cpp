// Every registered module, and every example, goes through these. Nothing here has to be told of a new one.
#include "core/app/setup.hpp"
#include "core/level/catalog.hpp"
#include "tests/conformance/checks.hpp"
#include "tests/support/room.hpp"
#include "tests/support/scratch.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <set>

namespace signalfire::conformance {
namespace {

/// Two lives, so that random play comes to both a Respawn and a GameOver.
const GameSetup& everything() {
    static const GameSetup setup = load_setup({.assignments = {"player.lives=2"}}, shared_atlas());
    return setup;
}

std::vector<std::string> claimed_kinds() {
    std::vector<std::string> kinds;
    for (const Contract& contract : Game(everything()).simulation().contracts()) {
        std::ranges::remove_copy(contract.spawns, std::back_inserter(kinds), "player");
    }
    return kinds;
}

/// A small level with one object of each of these kinds.
Level pen_of(const std::string& name, const std::vector<std::string>& kinds) {
    const std::string air = "#..................................# ";
    Level pen = level_from_drawing(air + air + air + air + air + air + air + air + air + air + air + R"(
        #......====..............====......#
        #..................................#
        #^....P............................#
        ##########%%%%######################
        ####################################)");
    pen.name = name;
    for (Point feet = pen.start + Point{12 * tile_size, 0}; const std::string& kind : kinds) {
        pen.objects.push_back({kind, kind, feet, Box::standing(feet, {32, 32})});
        feet.x = (feet.x + 40) % 400 + 130;
    }
    return pen;
}

/// A pen with one of everything, then the built-in levels.
const std::vector<Level>& large_levels() {
    static const auto levels = [] {
        std::vector<Level> all{pen_of("zoo", claimed_kinds())};
        std::ranges::transform(built_in_levels(), std::back_inserter(all), load_level);
        return all;
    }();
    return levels;
}

/// Those, each built-in level again from places that random play would never reach, and a pen for each kind.
std::vector<Level> all_levels() {
    std::vector<Level> all = large_levels();
    Random random(1);
    for (const Level& level : std::span(large_levels()).subspan(1)) {
        for (int visit = 0; visit < 2; ++visit) {
            const Point start = level.objects[random.below(level.objects.size())].feet;
            all.emplace_back(level).start = start;
            all.back().name += " from " + std::to_string(start.x) + ", " + std::to_string(start.y);
        }
    }
    for (const std::string& kind : claimed_kinds()) {
        all.push_back(pen_of("pen of " + kind, {kind}));
    }
    return all;
}

/// The config with every number scaled, as far as its range allows.
Config scaled(const GameSetup& setup, double factor) {
    Config config = setup.config;
    Game judge(setup);
    for (auto& [module, section] : config) {
        for (auto& [key, setting] : section.settings) {
            if (auto* number = std::get_if<double>(&setting.value)) {
                const double before =
                    std::exchange(*number, *number >= 2 ? std::round(*number * factor) : *number * factor);
                *number = refusal([&] { judge.simulation().set_config(config); }) == "accepted" ? *number : before;
            }
        }
    }
    return config;
}

/// The player, the terrain, and a module named `rogue`.
GameSetup with_rogue(ModuleKind kind, std::function<void(Module&)> wire) {
    GameSetup setup = everything();
    std::erase_if(setup.modules,
                  [](const ModuleEntry& each) { return each.name != "player" && each.name != "terrain"; });
    setup.modules.push_back({"rogue", kind, std::move(wire)});
    return setup;
}

struct Volume {
    Count<0, 100> percent;
};
BOOST_DESCRIBE_STRUCT(Volume, (), (percent))

void show(const Draw& draw, int number) {
    draw.canvas.text(Layer::hud, std::to_string(number), {});
}

} // namespace

TEST_CASE("a Reset at any tick equals a fresh start") {
    for (Random random(2); const Level& level : all_levels()) {
        CHECK(check_reset(everything(), level,
                          {random.between(1, 300), 2 * random.between(150, 450), 2 * random.between(150, 450) + 1}) ==
              "");
    }
}

TEST_CASE("snapshot and restore change nothing") {
    for (Random random(3); const Level& level : all_levels()) {
        CHECK(check_snapshot(everything(), level, 2 * random.between(1, 200)) == "");
        CHECK(check_snapshot(everything(), level, 2 * random.between(0, 300) + 1) == "");
    }
}

TEST_CASE("View and Draw change no state") {
    for (const Level& level : large_levels()) {
        CHECK(check_drawing(everything(), level) == "");
    }
}

TEST_CASE("any module can be left out, and leaving out presentation changes no gameplay") {
    for (const Level& level : large_levels()) {
        CHECK(check_leaving_out(everything(), level) == "");
    }
}

TEST_CASE("the config can change in mid-run, and nothing of the old one outlasts a Reset") {
    std::vector<Config> configs{scaled(everything(), 0), scaled(everything(), 0.5)};
    for (const std::string& difficulty : difficulties()) {
        configs.push_back(load_config({.difficulty = difficulty}));
    }
    configs.push_back(scaled(everything(), 2));
    for (const Level& level : all_levels()) {
        CHECK(check_retuning(everything(), level, configs) == "");
    }
}

TEST_CASE("the sprites can change in mid-run") {
    for (const Level& level : large_levels()) {
        CHECK(check_new_sprites(everything(), level) == "");
    }
}

TEST_CASE("a thousand Resets leave memory and connections flat") {
    CHECK(check_leaks(everything(), large_levels().front()) == "");
}

TEST_CASE("this random play goes through respawn and game over in every level, and beats every boss") {
    const auto events_in = [](const Level& level, std::uint32_t seed) {
        std::set<std::string> seen;
        for (const Deed& deed : Playthrough(everything()).start(level, seed).play({.seed = seed, .ticks = 900})) {
            seen.insert(deed.detail.substr(0, deed.detail.find(',')));
        }
        return seen;
    };
    for (const Level& level : large_levels()) {
        const auto seen = events_in(level, 1);
        CHECK_MESSAGE((seen.contains("Respawn") && seen.contains("GameOver")), level.name);
    }
    for (const std::string& kind : claimed_kinds()) {
        const auto seen = events_in(pen_of(kind, {kind}), 2);
        CHECK_MESSAGE((!seen.contains("BossChanged") || seen.contains("MissionComplete")), kind);
    }
}

TEST_CASE("a module that keeps state outside on_reset is caught, and named") {
    const Level pen = pen_of("pen", {});
    const GameSetup shows_it = with_rogue(ModuleKind::presentation, [](Module& m) {
        auto& ticks = m.lasting<int>();
        m.on<Settled>([&](const Settled&) { ++ticks; });
        m.on<Draw>([&](const Draw& draw) { show(draw, ticks); });
    });
    CHECK_MENTIONS(check_reset(shows_it, pen, {50}), "module 'rogue' draws differently");
    CHECK_MENTIONS(check_snapshot(shows_it, pen, 50), "module 'rogue' draws differently");

    const GameSetup acts_on_it = with_rogue(ModuleKind::gameplay, [](Module& m) {
        m.on<Move>([x = std::make_shared<int>()](const Move& world) {
            world.offer({.id = {1, "rogue"}, .kind = "crate", .box = {++*x % 500, 0, 8, 8}});
        });
    });
    CHECK_MENTIONS(check_reset(acts_on_it, pen, {50}), "module 'rogue' moves differently");
}

TEST_CASE("a module that breaks any other rule is caught, and named") {
    const Level pen = pen_of("pen", {});
    const auto rogue = [](void (*wire)(Module&)) { return with_rogue(ModuleKind::gameplay, wire); };
    const GameSetup counts_frames = rogue([](Module& m) {
        auto& frames = m.on_reset([](const Reset&) { return 0; });
        m.on<Draw>([&](const Draw& draw) { show(draw, ++frames); });
    });
    CHECK_MENTIONS(check_drawing(counts_frames, pen), "module 'rogue' draws differently");

    const GameSetup needs_terrain = rogue([](Module& m) {
        m.on<Move>(
            [](const Move& world) { std::string().resize(static_cast<std::size_t>(world.ground.tiles.rows() - 1)); });
    });
    CHECK_MENTIONS(check_leaving_out(needs_terrain, pen), "module 'rogue' failed on Move");

    GameSetup copies_its_tuning = rogue(
        [](Module& m) { m.on<Draw>([tuning = m.tuning<Volume>()](const Draw& draw) { show(draw, tuning.percent); }); });
    copies_its_tuning.config.merge(parse_assignment("rogue.percent=4"));
    CHECK_MENTIONS(check_retuning(copies_its_tuning, pen,
                                  {overlaid(copies_its_tuning.config, parse_assignment("rogue.percent=8"))}),
                   "module 'rogue' draws");

    const GameSetup copies_a_sprite = rogue([](Module& m) {
        m.on<Draw>([copy = m.sprite("drum")](const Draw& draw) { draw.canvas.sprite(Layer::hud, copy, {50, 50}); });
    });
    CHECK_MENTIONS(check_new_sprites(copies_a_sprite, pen), "module 'rogue' draws differently");

    const GameSetup hoards = rogue([](Module& m) { m.on<Reset>([&](const Reset&) { m.keep(0); }); });
    CHECK_MENTIONS(check_leaks(hoards, pen), "bytes behind, and none without the module 'rogue'");
    const GameSetup reconnects =
        rogue([](Module& m) { m.on<Reset>([&](const Reset&) { m.on<Rewind>([](const Rewind&) {}); }); });
    CHECK_MENTIONS(check_leaks(reconnects, pen), "1000 connections behind, and none without the module 'rogue'");
}

} // namespace signalfire::conformance
