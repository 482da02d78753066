// Reads a script and plays it in the whole game, so its maps and configs reach every module.
#include "core/level/level_json.hpp"
#include "core/trace/script.hpp"
#include "tests/fuzz/games.hpp"
#include "tests/fuzz/target.hpp"

namespace signalfire::fuzz {

std::vector<std::string> samples() {
    const std::string play = R"({"tick":0,"event":"Input","held":["right","fire"],"player":0}
{"tick":20,"event":"Input","held":["left","up","down","jump","lock"]}
{"tick":30,"event":"Rewind","ticks":6}
{"tick":35,"event":"ShieldSet","on":true}
{"tick":40,"event":"Rewind","to_seq":12}
)";
    const std::string restart = R"({"tick":0,"event":"Reset","level":"small","seed":7,"reason":"start",)"
                                R"("difficulty":"hard","mode":"script","lives":2,"score":100})"
                                "\n";
    const std::string crowd = R"({"tick":0,"event":"LevelLoaded","level":"crowded","map":)" +
                              level_to_json(crowded_level()) + "}\n" +
                              R"({"tick":0,"event":"Reset","level":"crowded"})" + "\n";
    const std::string rules =
        R"({"tick":0,"event":"ConfigChanged","config":)" + config_to_json(setup_of().config) + "}\n";
    return {play, restart + play, crowd + play, rules + crowd + play};
}

void feed(std::string_view bytes) {
    constexpr std::int64_t most_ticks = 150;
    static const Vocabulary vocabulary = fresh_game().simulation().vocabulary();
    const Script script = Script::read(scratch().write("script", bytes), vocabulary);

    // The game has run tick 0 already, so each command comes a tick late.
    Game& game = fresh_game();
    const auto run_until = [&](std::int64_t tick) {
        while (game.now() <= std::min(tick, most_ticks)) {
            game.tick();
        }
    };
    for (const auto& [tick, letter] : script.commands()) {
        run_until(tick);
        game.send(letter);
    }
    game.tick();
    run_until(script.last_tick() + 10);
    draw(game);
}

} // namespace signalfire::fuzz
