// Reading a whole file, and the folders in which the game finds and keeps things.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace signalfire {

inline constexpr std::size_t megabyte = 1 << 20;

/// Throws InputError, naming the file, if it is missing, unreadable, not a regular file or larger than `limit` bytes.
std::string read_file(const std::filesystem::path& file, std::size_t limit);

/// The files directly in `folder` that end in `extension` (".toml"), sorted. Throws InputError if there is no such
/// folder.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder, std::string_view extension);

/// The folder that holds config/ and resources/, found from the executable's own place.
std::filesystem::path game_folder();

enum class UserFolder { settings, data, state };

/// The game's folder under $XDG_CONFIG_HOME, $XDG_DATA_HOME or $XDG_STATE_HOME; nothing for a user with no home.
std::optional<std::filesystem::path> user_folder(UserFolder which);

} // namespace signalfire
