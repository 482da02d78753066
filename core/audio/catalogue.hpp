// The sound files in a folder, by name.
#pragma once

#include "core/text/name.hpp"

#include <filesystem>
#include <map>

namespace signalfire {

/// Each .wav, .ogg and .flac file under its name less the extension. Throws InputError if there is no such folder,
/// or if two files have one name.
std::map<Name, std::filesystem::path> sounds_in(const std::filesystem::path& folder);

} // namespace signalfire
