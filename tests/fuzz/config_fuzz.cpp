// Gives the modules their settings from a TOML file whose first line names one, a --set option, or a trace's JSON.
#include "core/text/files.hpp"
#include "tests/fuzz/games.hpp"
#include "tests/fuzz/target.hpp"

namespace signalfire::fuzz {
namespace {

constexpr std::string_view comment = "# ";
constexpr std::string_view option = "--set ";

/// A game of one module, which judges its settings much faster than a whole one does.
struct Judge {
    explicit Judge(Name module) : setup(setup_of({module})), game(setup) {}

    GameSetup setup;
    Game game;
};

Config read(std::string_view bytes) {
    if (bytes.starts_with(comment)) {
        const std::string module(bytes.substr(0, bytes.find('\n')).substr(comment.size()));
        return {{module, read_section(scratch().write("input.toml", bytes))}};
    }
    return bytes.starts_with(option) ? parse_assignment(bytes.substr(option.size())) : config_from_json(bytes, "input");
}

} // namespace

std::vector<std::string> samples() {
    std::vector<std::string> all{"--set player.motion.run_speed=110", "--set controls.keyboard.jump=z"};
    for (const auto& [module, section] : setup_of().config) {
        all.push_back(std::string(comment).append(module).append("\n").append(read_file(section.file, megabyte)));
        all.push_back(config_to_json({{module, section}}));
    }
    return all;
}

void feed(std::string_view bytes) {
    static const Config defaults = setup_of().config;
    static std::map<std::string, Judge> judges;
    for (const auto& [module, section] : read(bytes)) {
        const std::string known = defaults.contains(module) ? module : core_name.string();
        Judge& judge = judges.try_emplace(known, Name(known)).first->second;
        Simulation& simulation = judge.game.simulation();
        simulation.set_config(overlaid(judge.setup.config, {{module, section}}));

        // What a module accepts must also pass through a trace.
        require_accepted(
            [&] { simulation.set_config(config_from_json(config_to_json(simulation.config()), "trace")); });
    }
}

} // namespace signalfire::fuzz
