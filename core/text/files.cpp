#include "core/text/files.hpp"

#include "core/text/error.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <fstream>

namespace signalfire {
namespace fs = std::filesystem;
namespace {

/// XDG tells programs to ignore a variable that is not an absolute path.
std::optional<fs::path> path_in_environment(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr && *value == '/' ? std::optional<fs::path>(value) : std::nullopt;
}

} // namespace

std::string read_file(const fs::path& file, std::size_t limit) {
    std::error_code error;
    const auto size = fs::file_size(file, error);
    if (error) {
        throw InputError(file.string(), error == std::errc::not_supported ? "not a regular file" : error.message());
    }
    if (size > limit) {
        throw InputError(file.string(), "larger than the limit of " + std::to_string(limit / megabyte) + " MB");
    }
    std::string bytes(size, '\0');
    if (!std::ifstream(file, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size))) {
        throw InputError(file.string(), std::strerror(errno));
    }
    return bytes;
}

std::vector<fs::path> files_in(const fs::path& folder, std::string_view extension) {
    std::error_code error;
    std::vector<fs::path> files;
    for (const auto& entry : fs::directory_iterator(folder, error)) {
        // Editors and other systems leave hidden files beside the real ones.
        if (entry.path().extension() == extension && !entry.path().filename().string().starts_with('.')) {
            files.push_back(entry.path());
        }
    }
    if (error) {
        throw InputError(folder.string(), error.message());
    }
    std::ranges::sort(files);
    return files;
}

fs::path game_folder() {
    const fs::path here = fs::read_symlink("/proc/self/exe").parent_path();
    const fs::path in_build_folder = here / "share/signalfire";
    return fs::weakly_canonical(fs::exists(in_build_folder) ? in_build_folder : here / "../share/signalfire");
}

std::optional<fs::path> user_folder(UserFolder which) {
    struct Convention {
        const char* variable;
        const char* under_home;
    };
    constexpr std::array<Convention, 3> conventions{
        {{"XDG_CONFIG_HOME", ".config"}, {"XDG_DATA_HOME", ".local/share"}, {"XDG_STATE_HOME", ".local/state"}}};
    const Convention& convention = conventions.at(static_cast<std::size_t>(which));
    if (const auto base = path_in_environment(convention.variable)) {
        return *base / "signalfire";
    }
    if (const auto home = path_in_environment("HOME")) {
        return *home / convention.under_home / "signalfire";
    }
    return std::nullopt;
}

} // namespace signalfire
