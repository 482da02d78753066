#include "core/audio/catalogue.hpp"

#include "core/text/files.hpp"

namespace signalfire {

std::map<Name, std::filesystem::path> sounds_in(const std::filesystem::path& folder) {
    std::map<Name, std::filesystem::path> files;
    for (const std::string_view extension : {".wav", ".ogg", ".flac"}) {
        for (const std::filesystem::path& file : files_in(folder, extension)) {
            const std::string name = file.stem().string();
            if (name.size() > Name::longest) {
                throw InputError(file.string(),
                                 "a sound's name holds at most " + std::to_string(Name::longest) + " bytes");
            }
            const auto [first, added] = files.emplace(Name(name), file);
            if (!added) {
                throw InputError(file.string(), first->second.filename().string() + " has the same name; keep one");
            }
        }
    }
    return files;
}

} // namespace signalfire
