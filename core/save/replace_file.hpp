// Replacing a file so that a crash, a power cut or a full disk leaves either the old one or the new one, whole.
#pragma once

#include <filesystem>
#include <string_view>

namespace signalfire {

/// Makes the folders on the way. A symbolic link stays, and its target is replaced.
std::error_code replace_file(const std::filesystem::path& file, std::string_view bytes);

} // namespace signalfire
