// Random play, started all over each stage. SOAK_TICKS in the environment makes it longer.
#include "core/app/setup.hpp"
#include "core/events/lifecycle.hpp"
#include "core/game/monkey.hpp"
#include "core/level/catalog.hpp"
#include "core/trace/recorder.hpp"
#include "tests/knocks/scenes.hpp"
#include "tests/support/broken_laws.hpp"
#include "tests/support/memory.hpp"
#include "tests/support/room.hpp"
#include "tests/support/scratch.hpp"

#include <doctest/doctest.h>

namespace signalfire {
namespace {

constexpr int ticks_a_run = 1500;
constexpr int runs_a_trace = 12;

/// Counts what must never be seen. A soak makes too many checks for doctest to take one by one.
struct Watch {
    std::vector<std::string> faults{};
    std::vector<Point> checkpoints{};
    int deaths = 0;
};

bool is_safe_to_stand_at(Point centre, const Ground& ground) {
    const Box box = Box::around(centre, {12, 26});
    return !ground.blocks(box) && ground.bears(box) &&
           !ground.tiles.any_in(box, [](Tile tile) { return tile == Tile::spikes; });
}

void wire_watch(Game& game, Watch& watch) {
    const auto fault = [&](const std::string& what, Point at) {
        watch.faults.push_back(what + " at " + std::to_string(at.x) + "," + std::to_string(at.y) + " in " +
                               game.run().level.name + ", tick " + std::to_string(game.now()));
    };
    game.host().on<Checkpoint>([&](const Checkpoint& checkpoint) { watch.checkpoints.push_back(checkpoint.at); });
    game.host().on<Respawn>([&](const Respawn&) { ++watch.deaths; });
    game.host().on<Settled>([&watch, fault](const Settled& world) {
        for (const Body& body : world.bodies.all()) {
            if ((body.id.owner == "player" || body.id.owner == "enemies") && world.ground.blocks(body.box)) {
                fault(body.kind.string() + " inside a wall", body.box.centre());
            }
        }
        for (const Point at : std::exchange(watch.checkpoints, {})) {
            if (!is_safe_to_stand_at(at, world.ground)) {
                fault("an unsafe checkpoint", at);
            }
        }
    });
}

void play_run(Game& game, Recorder& recorder, Canvas& canvas, Random& random) {
    Monkey monkey(random.bits());
    for (int tick = 0; tick < ticks_a_run; ++tick) {
        monkey.feed(game);
        if (random.one_in(600)) {
            game.send(Rewind{.ticks = Ticks{random.between(1, 200)}});
        }
        if (random.one_in(1000)) {
            game.send(ShieldSet{random.one_in(3)});
        }
        game.tick();
        recorder.after_tick();
        if (tick % 64 == 0) {
            game.simulation().draw(canvas, {0.5});
        }
    }
}

/// Returns how many respawns it saw.
int play_trace(const std::vector<Level>& levels, std::uint32_t seed) {
    Watch watch;
    Game game(load_setup({}, shared_atlas()));
    Recorder recorder(game);
    Canvas canvas(shared_atlas());
    wire_watch(game, watch);
    Random random(seed);
    const auto names = difficulties();
    const auto& modes = Enumerators<Mode>::values;
    for (std::size_t run = 0; run < runs_a_trace; ++run) {
        const Level& level = levels[run % levels.size()];
        game.send(level_loaded(random.one_in(5) ? at_the_boss(level) : started_anywhere(level, random)));
        const Name difficulty(run == 0 ? "normal" : names[random.below(names.size())]);
        game.send(Reset{{level.name}, random.bits(), "soak", difficulty, modes[random.below(modes.size())]});
        play_run(game, recorder, canvas, random);
    }
    game.finish();

    const Scratch scratch;
    const auto broken = broken_laws(scratch.write("soak.jsonl", recorder.lines()));
    REQUIRE_MESSAGE(broken.empty(), "seed ", seed, ": ", broken.front());
    REQUIRE_MESSAGE(watch.faults.empty(), "seed ", seed, ": ", watch.faults.front());
    return watch.deaths;
}

TEST_CASE("random play breaks no law, puts no body in a wall and no checkpoint in danger, and keeps memory flat") {
    const char* wanted = std::getenv("SOAK_TICKS");
    const int traces = (wanted != nullptr ? std::stoi(wanted) : 100'000) / (ticks_a_run * runs_a_trace) + 1;
    std::vector<Level> levels;
    std::ranges::transform(built_in_levels(), std::back_inserter(levels), load_level);

    int deaths = play_trace(levels, 0);
    const std::size_t memory = bytes_in_use();
    for (int seed = 1; seed < traces; ++seed) {
        deaths += play_trace(levels, static_cast<std::uint32_t>(seed));
    }
    MESSAGE((traces * ticks_a_run * runs_a_trace), " ticks, ", deaths, " respawns");
    CHECK(deaths > traces);
    CHECK(bytes_in_use() <= memory + std::size_t{256} * 1024);
}

} // namespace
} // namespace signalfire
