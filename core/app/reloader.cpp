#include "core/app/reloader.hpp"

#include "core/app/setup.hpp"
#include "core/level/catalog.hpp"
#include "core/level/tiled.hpp"
#include "core/text/files.hpp"
#include "core/text/messages.hpp"

namespace signalfire {
namespace fs = std::filesystem;
namespace {

constexpr float seconds_between_looks = 0.15F;
constexpr std::array watched_extensions{".toml", ".png", ".wav", ".ogg", ".flac"};

std::vector<fs::path> config_folders(const RuleOptions& rules) {
    std::vector<fs::path> folders{game_folder() / "config"};
    for (const std::string& difficulty : difficulties()) {
        folders.push_back(folders.front() / difficulty);
    }
    if (rules.config_folder) {
        folders.push_back(*rules.config_folder);
    }
    return folders;
}

/// The screen has no room for whole paths.
std::string without_game_folder(const std::string& message) {
    const std::string folder = game_folder() / "";
    return message.starts_with(folder) ? message.substr(folder.size()) : message;
}

} // namespace

Reloader::Reloader(Game& game, const PlayOptions& options, std::shared_ptr<Atlas> atlas)
    : game_(game), rules_(options.rules), atlas_(std::move(atlas)), reloaded_(game.host().publisher<Reloaded>()),
      configs_(std::make_shared<Configs>(read_configs())) {
    // A change of difficulty must not read files that may be half edited.
    game.set_config_for([configs = configs_](Name difficulty) {
        const auto found = configs->find(difficulty);
        return found != configs->end() ? found->second
                                       : throw InputError("there is no difficulty named '" + difficulty.string() + "'");
    });
    watches_.push_back({"config", config_folders(rules_), [this] { reload_config(); }});
    watches_.push_back({"sprites", {game_folder() / "resources/sprites"}, [this] { atlas_->reload(); }});
    watch_levels(options.level);
}

void Reloader::watch_levels(const std::optional<std::string>& chosen) {
    std::vector<std::string> levels = built_in_levels();
    if (chosen) {
        // A map that has the name of a built-in stage takes its place.
        std::erase(levels, find_level(*chosen).stem().string());
        levels.push_back(*chosen);
    }
    for (const std::string& level : levels) {
        const fs::path file = find_level(level);
        watches_.push_back({file.stem().string(), {file}, [this, file] { reload_level(file); }});
    }
}

void Reloader::watch_sounds(Mixer& mixer, const fs::path& resources) {
    watches_.push_back(
        {"sounds", {resources / "sounds", resources / "music"}, [&mixer, resources] { mixer.load(resources); }});
}

void Reloader::poll(float seconds) {
    waited_ += seconds;
    if (waited_ < seconds_between_looks) {
        return;
    }
    waited_ = 0;
    for (Watch& watch : watches_) {
        const Stamps before = std::exchange(watch.seen, stamps_of(watch.places));
        // An editor saves in several steps, so the files have to stay the same from one look to the next.
        if (watch.seen == before && watch.seen != watch.loaded) {
            watch.loaded = watch.seen;
            attempt(watch);
        }
    }
}

Reloader::Stamps Reloader::stamps_of(const Paths& places) {
    Stamps stamps;
    std::error_code missing; // is a change like any other, which the reload will explain
    const auto stamp = [&](const fs::path& file) {
        stamps[file] = {last_write_time(file, missing), file_size(file, missing)};
    };
    for (const fs::path& place : places) {
        if (!is_directory(place, missing)) {
            stamp(place);
        }
        for (const fs::path& file : fs::directory_iterator(place, missing)) {
            const bool hidden = file.filename().string().starts_with('.');
            if (!hidden && std::ranges::count(watched_extensions, file.extension().string()) > 0) {
                stamp(file);
            }
        }
    }
    return stamps;
}

void Reloader::attempt(const Watch& watch) {
    Reloaded result{watch.subject};
    try {
        watch.reload();
    } catch (const std::runtime_error& error) {
        tell_user(error.what());
        result.mistake = without_game_folder(error.what());
    }
    reloaded_(result);
    game_.simulation().bus().drain_presentation();
}

GameSetup Reloader::trial(Config config) const {
    return {choose_modules(rules_.without), std::move(config), atlas_};
}

Reloader::Configs Reloader::read_configs() const {
    Configs configs;
    for (RuleOptions rules = rules_; const std::string& difficulty : difficulties()) {
        rules.difficulty = difficulty;
        const Game accepts(trial(configs[Name(difficulty)] = load_config(rules)));
    }
    return configs;
}

void Reloader::reload_config() {
    for (auto& [difficulty, config] : read_configs()) {
        (*configs_)[difficulty] = std::move(config);
    }
    game_.send(ConfigChanged{{config_to_json(configs_->at(game_.run().difficulty))}});
}

void Reloader::reload_level(const fs::path& file) {
    const Letter loading = level_loaded(load_tiled(file));
    const LevelRef& level = loading.as<LevelLoaded>()->level;
    const Reset restart{.level = {level.name}, .reason = "reload"};

    Game accepts(trial(game_.simulation().config()));
    accepts.send(loading);
    accepts.send(restart);
    accepts.tick();
    warn_about(*level, accepts.simulation(), rules_);

    game_.send(loading);
    if (game_.run().level.name == level.name) {
        game_.send(restart);
    }
}

} // namespace signalfire
