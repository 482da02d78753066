#include "core/replay/rulebook.hpp"

namespace signalfire {
namespace {

/// Of settings that are tried one by one, which is slow.
constexpr std::size_t most_trials = 2000;

} // namespace

Rulebook::Rulebook(GameSetup today, Notify notify)
    : today_(std::move(today)), trial_(today_), notify_(std::move(notify)) {}

GameSetup Rulebook::setup_for(const Recording& recording, const RuleChanges& changes, Audience audience) {
    const auto& recorded = recording.gameplay_modules();
    for (const std::string& name : recorded) {
        if (std::ranges::none_of(today_.modules, [&](const ModuleEntry& own) { return own.name.view() == name; })) {
            notify_once(recording.name() + ": this release has no module '" + name + "', and plays without it");
        }
    }

    GameSetup setup{.modules = today_.modules,
                    .config = config_from(recording.config_json(), recording.name(), changes),
                    .atlas = today_.atlas,
                    .obeys_modules = false};
    std::erase_if(setup.modules, [&](const ModuleEntry& module) {
        const bool wanted = module.kind == ModuleKind::gameplay ? std::ranges::count(recorded, module.name.view()) > 0
                                                                : audience == Audience::present;
        return !wanted || std::ranges::count(changes.without, module.name.view()) > 0;
    });
    return setup;
}

Letter Rulebook::adapted(const Letter& recorded, const RuleChanges& changes) {
    const auto* changed = recorded.as<ConfigChanged>();
    if (changed == nullptr) {
        return recorded;
    }
    const Config config = config_from(changed->config.text, "ConfigChanged", changes);
    return command(ConfigChanged{{config_to_json(config)}}, recorded.publisher);
}

Config Rulebook::config_from(std::string_view json, const std::string& origin, const RuleChanges& changes) {
    Config config = fitted(config_from_json(json, origin));
    for (const Config& change : changes.settings) {
        config = overlaid(std::move(config), change);
    }
    trial_.simulation().set_config(config);
    return config;
}

/// Today's defaults, under each recorded setting that today's modules accept.
Config Rulebook::fitted(const Config& recorded) {
    Config known = recorded;
    std::erase_if(known, [&](const auto& section) { return !today_.config.contains(section.first); });
    if (Config whole = overlaid(today_.config, known); !objection_to(whole)) {
        return whole;
    }
    Config config = today_.config;
    for (const auto& [module, section] : known) {
        for (const auto& [key, setting] : section.settings) {
            const auto& defaults = today_.config.at(module).settings;
            if (defaults.contains(key) && defaults.at(key).value == setting.value) {
                continue;
            }
            if (++trials_ > most_trials) {
                throw InputError(section.file, "too much of the config does not suit this release");
            }
            Config tried = config;
            tried[module].settings[key] = setting;
            if (const auto objection = objection_to(tried)) {
                notify_once(*objection + " (this release plays without that setting of '" + module + "')");
            } else {
                config = std::move(tried);
            }
        }
    }
    return config;
}

std::optional<std::string> Rulebook::objection_to(const Config& config) {
    try {
        trial_.simulation().set_config(config);
        return std::nullopt;
    } catch (const InputError& error) {
        return error.what();
    }
}

void Rulebook::notify_once(const std::string& message) {
    constexpr std::size_t most_told = 20;
    if (told_.size() < most_told && told_.insert(message).second) {
        notify_(message);
    }
}

} // namespace signalfire
