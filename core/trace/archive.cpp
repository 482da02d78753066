#include "core/trace/archive.hpp"

#include "core/text/descriptor.hpp"

#include <fcntl.h>
#include <fmt/chrono.h>
#include <fnmatch.h>
#include <zstd.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <memory>
#include <random>

namespace signalfire {
namespace fs = std::filesystem;
namespace {

bool is_automatic_name(const std::string& name) {
    // In the shape, 9 stands for a decimal digit and F for a hexadecimal one.
    std::string pattern;
    for (const char letter : std::string_view("signalfire-99999999-999999-FFFFFFFF.jsonl")) {
        pattern += letter == '9' ? "[0123456789]" : letter == 'F' ? "[0123456789abcdef]" : std::string(1, letter);
    }
    return std::ranges::any_of(std::array{"", ".zst", ".zst.part"}, [&](const char* ending) {
        return fnmatch((pattern + ending).c_str(), name.c_str(), 0) == 0;
    });
}

bool pack(const fs::path& from, const Descriptor& to) {
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    std::ifstream file(from, std::ios::binary);
    std::string plain(megabyte, '\0');
    std::string packed(ZSTD_compressBound(plain.size()), '\0');
    while (file.good()) {
        file.read(plain.data(), static_cast<std::streamsize>(plain.size()));
        const auto count = static_cast<std::size_t>(file.gcount());
        // Frames that follow one another are one zstd file.
        const std::size_t size = ZSTD_compress2(context.get(), packed.data(), packed.size(), plain.data(), count);
        if (ZSTD_isError(size) != 0 || write(to.number(), packed.data(), size) != static_cast<ssize_t>(size)) {
            return false;
        }
    }
    return file.eof() && fsync(to.number()) == 0;
}

struct Kept {
    fs::path file;
    std::uintmax_t size;
};

std::vector<Kept> automatic_traces(const fs::path& folder) {
    std::vector<Kept> traces;
    std::error_code error;
    for (const auto& entry : fs::directory_iterator(folder, error)) {
        const auto size = entry.file_size(error);
        if (!error && !entry.is_symlink(error) && is_automatic_name(entry.path().filename().string())) {
            traces.push_back({entry.path(), size});
        }
    }
    // The names begin with the time.
    std::ranges::sort(traces, {}, &Kept::file);
    return traces;
}

bool remove_unless_in_use(const fs::path& file) {
    const Descriptor opened(open(file.c_str(), O_RDONLY | O_CLOEXEC));
    std::error_code error;
    return opened.is_open() && opened.claim() && fs::remove(file, error);
}

} // namespace

std::string automatic_trace_name() {
    return fmt::format("signalfire-{:%Y%m%d-%H%M%S}-{:08x}.jsonl", fmt::gmtime(std::time(nullptr)),
                       std::random_device()());
}

fs::path compress_trace(const fs::path& file) {
    fs::path packed = file.string() + ".zst";
    const fs::path partial = packed.string() + ".part";
    const Descriptor out(open(partial.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    const bool done = out.is_open() && out.claim() && pack(file, out) && rename(partial.c_str(), packed.c_str()) == 0;
    std::error_code ignored;
    fs::remove(done ? file : partial, ignored);
    return done ? packed : file;
}

void cap_traces(const fs::path& newest, std::size_t cap) {
    // Two games that did this at once would each remove enough.
    const Descriptor folder(open(newest.parent_path().c_str(), O_RDONLY | O_CLOEXEC));
    if (!folder.claim()) {
        return;
    }
    const std::vector<Kept> traces = automatic_traces(newest.parent_path());
    std::uintmax_t total = 0;
    for (const Kept& trace : traces) {
        total += trace.size;
    }
    for (const Kept& trace : traces) {
        if (total > cap && trace.file != newest && remove_unless_in_use(trace.file)) {
            total -= trace.size;
        }
    }
}

} // namespace signalfire
