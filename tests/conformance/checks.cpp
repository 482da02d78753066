#include "tests/conformance/checks.hpp"

#include "core/text/files.hpp"
#include "tests/support/memory.hpp"
#include "tests/support/scratch.hpp"

namespace signalfire::conformance {
namespace {

constexpr Script short_script{.seed = 2, .ticks = 240, .draw_every = 15};
constexpr Script long_script{.seed = 3, .ticks = 720, .draw_every = 30};

std::string complaint(const std::string& difference, const std::string& when, const Level& level) {
    return difference.empty() ? "" : difference + " " + when + ", in the level '" + level.name + "'";
}

GameSetup without(GameSetup setup, Name module) {
    std::erase_if(setup.modules, [&](const ModuleEntry& entry) { return entry.name == module; });
    return setup;
}

/// What has grown over a thousand Resets, if anything.
std::string growth(const GameSetup& setup, const Level& level) {
    // Enough to fill what is meant to fill up, such as the recent events of each type.
    constexpr int warm_up = 300;
    constexpr std::size_t noise = 2048;
    Playthrough run(setup);
    const auto measure_after = [&](int resets) {
        for (int reset = 0; reset < resets; ++reset) {
            run.start(level).play({.ticks = 2, .draw_every = reset % 10 == 0 ? 2 : 0});
        }
        return std::pair(bytes_in_use(), run.game().simulation().bus().connections());
    };
    const auto [bytes, connections] = measure_after(warm_up);
    const auto [later_bytes, later_connections] = measure_after(1000);
    if (later_connections != connections) {
        return std::to_string(later_connections - connections) + " connections";
    }
    return later_bytes > bytes + noise ? std::to_string(later_bytes - bytes) + " bytes" : "";
}

} // namespace

std::string check_reset(const GameSetup& setup, const Level& level, const std::vector<int>& ticks) {
    const Transcript fresh = Playthrough(setup).start(level).play(short_script);
    Playthrough used(setup);
    for (const int tick : ticks) {
        const auto seed = static_cast<std::uint32_t>(tick);
        used.start(level, seed).play({.seed = seed, .ticks = tick, .draw_every = 100});
        const std::string difference = first_difference(fresh, used.start(level).play(short_script));
        if (!difference.empty()) {
            return complaint(difference, "after a Reset at tick " + std::to_string(tick), level);
        }
    }
    return "";
}

std::string check_snapshot(const GameSetup& setup, const Level& level, int tick) {
    const auto seed = static_cast<std::uint32_t>(tick);
    Playthrough run(setup);
    Game::Moment moment;
    run.start(level, seed).play({.seed = seed, .ticks = tick});
    run.game().save(moment);
    const Transcript straight = run.play(short_script);
    run.play({.seed = seed, .ticks = 120});
    run.game().restore(moment);
    return complaint(first_difference(straight, run.play(short_script)),
                     "after restoring a snapshot of tick " + std::to_string(tick), level);
}

std::string check_drawing(const GameSetup& setup, const Level& level) {
    Script restless = long_script;
    restless.restless = true;
    const Transcript calm = Playthrough(setup).start(level).play(long_script);
    return complaint(first_difference(calm, Playthrough(setup).start(level).play(restless)),
                     "when more frames are drawn", level);
}

std::string check_leaving_out(const GameSetup& setup, const Level& level) {
    const auto gameplay_of = [&](const GameSetup& chosen) {
        Transcript deeds = Playthrough(chosen).start(level).play(long_script);
        std::erase_if(deeds, [](const Deed& deed) { return deed.verb != "publishes" && deed.verb != "moves"; });
        return deeds;
    };
    const Transcript whole = gameplay_of(setup);
    for (const ModuleEntry& entry : setup.modules) {
        Transcript rest;
        std::string fault = refusal([&] { rest = gameplay_of(without(setup, entry.name)); });
        if (fault == "accepted") {
            fault = entry.kind == ModuleKind::presentation ? first_difference(whole, rest) : "";
        }
        if (!fault.empty()) {
            return complaint(fault, "without the module '" + entry.name.string() + "'", level);
        }
    }
    return "";
}

std::string check_retuning(const GameSetup& setup, const Level& level, const std::vector<Config>& configs) {
    Playthrough used(setup);
    used.start(level).play({.ticks = 30});
    for (std::uint32_t seed = 1; const Config& config : configs) {
        used.game().send(ConfigChanged{{config_to_json(config)}});
        used.play({.seed = seed++, .ticks = 60, .draw_every = 20});
    }
    GameSetup tuned = setup;
    tuned.config = configs.back();
    const Transcript fresh = Playthrough(tuned).start(level).play(short_script);
    return complaint(first_difference(fresh, used.start(level).play(short_script)),
                     "after a change of config and a Reset", level);
}

std::string check_new_sprites(GameSetup setup, const Level& level) {
    const Scratch sprites;
    copy(game_folder() / "resources/sprites", sprites.folder());
    const auto atlas = std::make_shared<Atlas>(sprites.folder());
    setup.atlas = atlas;
    Playthrough before(setup);
    before.start(level).play(short_script);

    // The tallest sprite is packed first, and so moves all the others.
    save_png({{3, 2000}, std::vector<Color>(6000)}, sprites / "flagpole.png");
    sprites.write("flagpole.toml", "flagpole = {x = 0, y = 0, width = 3, height = 2000, frames = 1, frame_ticks = 1, "
                                   "origin_x = 0, origin_y = 0, outline = false}");
    atlas->reload();
    Playthrough after(setup);
    after.start(level).play(short_script);
    return complaint(first_difference(after.play(short_script), before.play(short_script)),
                     "after the sprites were reloaded", level);
}

std::string check_leaks(const GameSetup& setup, const Level& level) {
    const std::string grown = growth(setup, level);
    if (grown.empty()) {
        return "";
    }
    std::string found = "a thousand Resets leave " + grown + " behind";
    for (const ModuleEntry& entry : setup.modules) {
        if (growth(without(setup, entry.name), level).empty()) {
            found += ", and none without the module '" + entry.name.string() + "'";
        }
    }
    return found;
}

} // namespace signalfire::conformance
