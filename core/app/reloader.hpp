// Reloader: reads the config, the levels, the sprites and the sounds again when their files are saved.
//
// Config and levels are tried on a game of their own first, and then enter as commands, so the trace still replays.
// Each attempt is announced with Reloaded. After a mistake, the last good version stays.
#pragma once

#include "core/app/options.hpp"
#include "core/game/game.hpp"

namespace signalfire {

class Reloader {
public:
    /// `atlas` is the one that the game draws from. Throws InputError if any difficulty's config is broken.
    Reloader(Game& game, const PlayOptions& options, std::shared_ptr<Atlas> atlas);
    Reloader(const Reloader&) = delete;
    Reloader& operator=(const Reloader&) = delete;

    /// From now on, `mixer` loads `resources` again when a sound or a piece of music in it is saved.
    void watch_sounds(Mixer& mixer, const std::filesystem::path& resources);

    /// Call between ticks, with the real time that has passed. It looks at the files a few times a second.
    void poll(float seconds);

private:
    using Paths = std::vector<std::filesystem::path>;
    using Stamps = std::map<std::filesystem::path, std::pair<std::filesystem::file_time_type, std::uintmax_t>>;
    using Configs = std::map<Name, Config>;

    struct Watch {
        std::string subject;
        Paths places; ///< Files, and folders of files.
        std::function<void()> reload;
        Stamps loaded = stamps_of(places);
        Stamps seen = loaded;
    };

    static Stamps stamps_of(const Paths& places);
    void watch_levels(const std::optional<std::string>& chosen);
    void attempt(const Watch& watch);
    GameSetup trial(Config config) const;
    Configs read_configs() const;
    void reload_config();
    void reload_level(const std::filesystem::path& file);

    Game& game_;
    RuleOptions rules_;
    std::shared_ptr<Atlas> atlas_;
    Publisher<Reloaded> reloaded_;
    std::shared_ptr<Configs> configs_; ///< The last good one for each difficulty.
    std::vector<Watch> watches_;
    float waited_ = 0;
};

} // namespace signalfire
