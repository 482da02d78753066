#include "core/app/setup.hpp"

#include "core/bus/registry.hpp"
#include "core/level/catalog.hpp"
#include "core/level/lint.hpp"
#include "core/level/tiled.hpp"
#include "core/text/files.hpp"
#include "core/text/messages.hpp"

namespace signalfire {
namespace {

void require_one_of(const std::string& typed, const std::vector<std::string>& known, const std::string& what) {
    if (std::ranges::find(known, typed) == known.end()) {
        throw InputError("there is no " + what + " named '" + typed + "'" + did_you_mean(typed, known));
    }
}

} // namespace

std::vector<std::string> difficulties() {
    std::vector<std::string> names{"normal"};
    for (const auto& entry : files_in(game_folder() / "config", "")) {
        if (is_directory(entry)) {
            names.push_back(entry.filename().string());
        }
    }
    return names;
}

Config load_config(const RuleOptions& rules) {
    require_one_of(rules.difficulty, difficulties(), "difficulty");
    const auto folder = game_folder() / "config";
    Config config = read_config(folder);
    if (rules.difficulty != "normal") {
        config = overlaid(std::move(config), read_config(folder / rules.difficulty));
    }
    if (rules.config_folder) {
        config = overlaid(std::move(config), read_config(*rules.config_folder));
    }
    for (const std::string& assignment : rules.assignments) {
        config = overlaid(std::move(config), parse_assignment(assignment));
    }
    return config;
}

std::vector<ModuleEntry> choose_modules(const std::vector<std::string>& without) {
    std::vector<ModuleEntry> modules = registered_modules();
    std::vector<std::string> names;
    std::ranges::transform(modules, std::back_inserter(names),
                           [](const ModuleEntry& entry) { return entry.name.string(); });
    for (const std::string& name : without) {
        require_one_of(name, names, "module");
        std::erase_if(modules, [&](const ModuleEntry& entry) { return entry.name.view() == name; });
    }
    return modules;
}

std::shared_ptr<Atlas> load_atlas() {
    return std::make_shared<Atlas>(game_folder() / "resources/sprites");
}

GameSetup load_setup(const RuleOptions& rules, std::shared_ptr<const Atlas> atlas) {
    const auto config_for = [rules](Name difficulty) {
        RuleOptions changed = rules;
        changed.difficulty = difficulty.string();
        return load_config(changed);
    };
    return {choose_modules(rules.without), load_config(rules), std::move(atlas), load_level, config_for};
}

Level load_level(std::string_view name_or_path) {
    return load_tiled(find_level(name_or_path));
}

void refuse_overwriting(const std::optional<std::filesystem::path>& output,
                        const std::optional<std::filesystem::path>& input) {
    std::error_code absent;
    if (output && input && equivalent(*output, *input, absent)) {
        throw InputError(output->string(), "this run reads that file, so it cannot write to it too");
    }
}

std::vector<std::string> warnings_for(const Level& level, const Simulation& simulation) {
    std::vector<std::string> kinds;
    for (const Contract& contract : simulation.contracts()) {
        kinds.insert(kinds.end(), contract.spawns.begin(), contract.spawns.end());
    }
    return level_warnings(level, kinds);
}

void warn_about(const Level& level, const Simulation& simulation, const RuleOptions& rules) {
    if (rules.without.empty()) {
        std::ranges::for_each(warnings_for(level, simulation), tell_user);
    }
}

} // namespace signalfire
