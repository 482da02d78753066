#include "tools/trace/inputs.hpp"

#include "core/text/error.hpp"

#include <algorithm>

namespace signalfire::analysis {
namespace fs = std::filesystem;
namespace {

bool is_folder(const std::string& path) {
    std::error_code shows_on_opening;
    return path != "-" && fs::is_directory(path, shows_on_opening);
}

bool is_named_like_a_trace(const fs::path& file) {
    const fs::path plain = file.extension() == ".gz" || file.extension() == ".zst" ? file.stem() : file.filename();
    return (plain.extension() == ".jsonl" || plain.extension() == ".ndjson") && !plain.string().starts_with('.');
}

std::vector<fs::path> traces_at(const std::string& path) {
    if (!is_folder(path)) {
        return {path};
    }
    std::vector<fs::path> traces;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(path, error); !error && entry != end(entry); entry.increment(error)) {
        if (std::error_code gone; is_named_like_a_trace(entry->path()) && entry->is_regular_file(gone)) {
            traces.push_back(entry->path());
        }
    }
    if (error || traces.empty()) {
        throw InputError(path, error ? error.message() : "holds no .jsonl or .ndjson file, compressed or not");
    }
    std::ranges::sort(traces);
    return traces;
}

} // namespace

void for_each_trace(const std::vector<std::string>& paths, Complaints& complaints,
                    const std::function<void(const fs::path&)>& read) {
    const auto carry_on_after = [&](const auto& step) {
        try {
            step();
        } catch (const InputError& error) {
            complaints.damage(error.what());
        }
    };
    for (const std::string& path : paths) {
        carry_on_after([&] {
            for (const fs::path& trace : traces_at(path)) {
                carry_on_after([&] { read(trace); });
            }
        });
    }
}

fs::path one_trace(const std::string& path, const Complaints& complaints) {
    if (!is_folder(path)) {
        return path;
    }
    fs::path newest = std::ranges::max(traces_at(path), {}, [](const fs::path& file) { return last_write_time(file); });
    complaints.notice("reading the newest trace, " + newest.string());
    return newest;
}

bool is_plain_file(const fs::path& file) {
    std::error_code shows_on_opening;
    return file != "-" && fs::is_regular_file(file, shows_on_opening) && ByteSource(file).is_plain_file();
}

void refuse_to_overwrite(const std::vector<std::string>& paths, const fs::path& output) {
    Complaints told_when_read([](std::string_view) {});
    bool same = false;
    for_each_trace(paths, told_when_read, [&](const fs::path& trace) {
        std::error_code absent;
        same = same || fs::equivalent(trace == "-" ? "/dev/stdin" : trace, output, absent);
    });
    if (same) {
        throw InputError(output.string(), "this trace is being read; choose another file for -o");
    }
}

} // namespace signalfire::analysis
