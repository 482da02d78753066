#include "core/app/check.hpp"

#include "core/app/setup.hpp"
#include "core/level/catalog.hpp"
#include "core/text/files.hpp"
#include "core/text/messages.hpp"

#include <fmt/core.h>

namespace signalfire {

ExitStatus check(const std::optional<std::string>& level, RuleOptions rules) {
    const Mixer sounds(game_folder() / "resources");
    const GameSetup setup = load_setup(rules);
    const Canvas fonts(setup.atlas);
    Game game(setup);
    for (const std::string& difficulty : difficulties()) {
        rules.difficulty = difficulty;
        game.simulation().set_config(load_config(rules));
    }
    fmt::print("config, sprites and sounds: ok\n");

    for (const std::string& name : level ? std::vector{*level} : built_in_levels()) {
        const Level loaded = load_level(name);
        const auto warnings = warnings_for(loaded, game.simulation());
        std::ranges::for_each(warnings, tell_user);
        fmt::print("{}: {} x {} tiles, {} objects, {} warning{}\n", printable(loaded.name), loaded.tiles.columns(),
                   loaded.tiles.rows(), loaded.objects.size(), warnings.size(), warnings.size() == 1 ? "" : "s");
    }
    return ExitStatus::done;
}

} // namespace signalfire
