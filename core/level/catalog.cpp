#include "core/level/catalog.hpp"

#include "core/text/error.hpp"
#include "core/text/files.hpp"
#include "core/text/messages.hpp"

#include <algorithm>

namespace signalfire {
namespace fs = std::filesystem;
namespace {

fs::path levels_folder() {
    return game_folder() / "resources/levels";
}

} // namespace

std::vector<std::string> built_in_levels() {
    std::vector<std::string> names;
    for (const fs::path& file : files_in(levels_folder(), ".tmx")) {
        names.push_back(file.stem().string());
    }
    return names;
}

fs::path find_level(std::string_view name_or_path) {
    const std::vector<std::string> names = built_in_levels();
    if (std::ranges::find(names, name_or_path) != names.end()) {
        return levels_folder() / (std::string(name_or_path) + ".tmx");
    }
    fs::path file(name_or_path);
    std::error_code ignored;
    // Any other trouble with the path is for whoever reads the file to report.
    if (fs::status(file, ignored).type() != fs::file_type::not_found) {
        return file;
    }
    if (file.has_parent_path()) {
        throw InputError(name_or_path, "no such file");
    }
    throw InputError(name_or_path, "no such file or built-in level" + did_you_mean(file.stem().string(), names));
}

fs::path solution_file(std::string_view stage) {
    return game_folder() / "resources/solutions" / (std::string(stage) + ".jsonl");
}

} // namespace signalfire
