#include "core/save/replace_file.hpp"

#include "core/text/descriptor.hpp"

#include <fcntl.h>

#include <cstdio>

namespace signalfire {
namespace fs = std::filesystem;
namespace {

std::error_code last_error() {
    return {errno, std::generic_category()};
}

std::error_code write_to_disk(const fs::path& file, std::string_view bytes) {
    const Descriptor out(open(file.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0666));
    if (!out.is_open()) {
        return last_error();
    }
    while (!bytes.empty()) {
        const ssize_t written = write(out.number(), bytes.data(), bytes.size());
        if (written < 0) {
            return last_error();
        }
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return fsync(out.number()) == 0 ? std::error_code{} : last_error();
}

} // namespace

std::error_code replace_file(const fs::path& file, std::string_view bytes) {
    std::error_code error;
    const fs::path target = fs::weakly_canonical(file, error);
    if (!error) {
        fs::create_directories(target.parent_path(), error);
    }
    if (error) {
        return error;
    }
    // Holding the folder keeps two games from writing one draft.
    const Descriptor folder(open(target.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (!folder.is_open() || !folder.claim()) {
        return last_error();
    }
    const fs::path draft = target.string() + ".new";
    error = write_to_disk(draft, bytes);
    if (!error && (std::rename(draft.c_str(), target.c_str()) != 0 || fsync(folder.number()) != 0)) {
        error = last_error();
    }
    if (error) {
        unlink(draft.c_str());
    }
    return error;
}

} // namespace signalfire
