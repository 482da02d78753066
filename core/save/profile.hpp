// Profile: the files of the person at the controls. Only a game that is played by hand has one.
#pragma once

#include "core/save/saved.hpp"

namespace signalfire {

inline constexpr std::size_t largest_save = megabyte;

class Profile {
public:
    using Folders = std::function<std::optional<std::filesystem::path>(UserFolder)>;

    /// `standard_rules` says whether scores are comparable: the command line has changed no rule and no level.
    explicit Profile(bool standard_rules = true, Folders folders = user_folder);

    bool standard_rules() const { return standard_rules_; }

    /// Loads the value from its file, if there is a sound one, and keeps it there from now on.
    void add(Saved saved);

    /// Writes each value that has changed. One that cannot be written is tried again in the next call.
    void save();

    /// What has gone wrong since the last call, each thing once, worded for the player.
    std::vector<std::string> take_troubles() { return std::exchange(troubles_, {}); }

private:
    struct File {
        Saved saved;
        std::optional<std::filesystem::path> path{};
        std::string kept{}; ///< The value as it was last loaded or written.
        bool left_alone = false;
        bool failing = false;
    };

    void inspect(File& file, bool adopt);
    void set_aside(File& file, std::string_view damage);
    void leave_alone(File& file, std::string_view why);
    void write(File& file);
    void report(const File& file, const std::string& trouble);

    bool standard_rules_;
    Folders folders_;
    std::vector<File> files_;
    std::string latest_; ///< Reused, so that finding nothing changed allocates nothing.
    std::vector<std::string> troubles_;
};

} // namespace signalfire
