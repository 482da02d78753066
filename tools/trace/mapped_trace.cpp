#include "tools/trace/mapped_trace.hpp"

#include "core/text/error.hpp"
#include "core/trace/entry_reader.hpp"

#include <fcntl.h>
#include <sys/mman.h>

#include <algorithm>
#include <cstring>

namespace signalfire::analysis {
namespace fs = std::filesystem;
namespace {

bool is_plain_file(const fs::path& file) {
    std::error_code shows_on_opening;
    return file != "-" && fs::is_regular_file(file, shows_on_opening) && ByteSource(file).is_plain_file();
}

/// It has no name, so it goes when it is closed and unmapped.
std::FILE* temporary_file() {
    std::string name = (fs::temp_directory_path() / "signalfire-XXXXXX").string();
    std::FILE* file = fdopen(mkstemp(name.data()), "w");
    if (file == nullptr) {
        throw InputError(name, "cannot make a temporary file; set TMPDIR");
    }
    unlink(name.c_str());
    return file;
}

} // namespace

MappedTrace::MappedTrace(const fs::path& file, Complaints& complaints, std::size_t read_through_up_to)
    : name_(file == "-" ? "standard input" : file.string()), complaints_(complaints) {
    if (is_plain_file(file)) {
        if (fs::file_size(file) <= read_through_up_to) {
            read_through(file, [](std::string_view) {});
        }
        map(Descriptor(open(file.c_str(), O_RDONLY | O_CLOEXEC)).number());
        return;
    }
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> copy(temporary_file(), std::fclose);
    read_through(file, [&](std::string_view line) {
        std::fwrite(line.data(), 1, line.size(), copy.get());
        std::fputc('\n', copy.get());
    });
    if (std::fflush(copy.get()) != 0 || std::ferror(copy.get()) != 0) {
        throw InputError(name_, "there is no room to unpack it in " + fs::temp_directory_path().string());
    }
    map(fileno(copy.get()));
}

MappedTrace::~MappedTrace() {
    munmap(const_cast<char*>(text_.data()), text_.size());
}

void MappedTrace::read_through(const fs::path& file, const std::function<void(std::string_view)>& keep) {
    EntryReader reader(file, complaints_);
    std::int64_t last_seq = -1;
    while (const TraceEntry* entry = reader.next()) {
        if (entry->seq < std::exchange(last_seq, entry->seq)) {
            throw InputError(reader.place(), "seq falls here; this command needs one trace, in its own order");
        }
        keep(entry->line);
    }
    flaws_told_ = true;
}

void MappedTrace::map(int descriptor) {
    const auto size = static_cast<std::size_t>(lseek(descriptor, 0, SEEK_END));
    const void* start = size == 0 ? nullptr : mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    if (start == MAP_FAILED) {
        throw InputError(name_, std::strerror(errno));
    }
    text_ = {static_cast<const char*>(start), size};
}

const TraceEntry* MappedTrace::next(std::size_t& cursor) {
    while (cursor < text_.size()) {
        const std::size_t start = cursor;
        cursor = std::min(text_.find('\n', start), text_.size() - 1) + 1;
        if (const TraceEntry* entry = parse(start, cursor)) {
            return entry;
        }
    }
    return nullptr;
}

const TraceEntry* MappedTrace::previous(std::size_t& cursor) {
    while (cursor > 0) {
        const std::size_t stop = cursor;
        const auto* newline = static_cast<const char*>(memrchr(text_.data(), '\n', stop - 1));
        cursor = newline == nullptr ? 0 : static_cast<std::size_t>(newline + 1 - text_.data());
        if (const TraceEntry* entry = parse(cursor, stop)) {
            return entry;
        }
    }
    return nullptr;
}

std::optional<std::size_t> MappedTrace::find(std::int64_t seq) {
    std::size_t low = 0;
    std::size_t high = text_.size();
    while (low < high) {
        const std::size_t middle = low + (high - low) / 2;
        const std::size_t start = middle == 0 ? 0 : text_.rfind('\n', middle - 1) + 1;
        std::size_t after = start;
        const TraceEntry* entry = next(after);
        if (entry != nullptr && entry->seq == seq) {
            return start;
        }
        if (entry != nullptr && entry->seq < seq) {
            low = after;
        } else {
            high = start;
        }
    }
    return std::nullopt;
}

const TraceEntry* MappedTrace::parse(std::size_t start, std::size_t stop) {
    constexpr std::size_t most_told = 10;
    const auto line = LineSplitter(text_.substr(start, stop - start)).next();
    const bool too_long = line && line->text.size() > longest_line;
    const TraceEntry* entry = line && !too_long ? parser_.parse_copy(line->text) : nullptr;
    if (line && entry == nullptr && !flaws_told_ && flawed_.size() < most_told && flawed_.insert(start).second) {
        Flaw flaw(*line, too_long ? LineTooLong().what() : parser_.flaw());
        if (flaw.looks_torn && stop == text_.size()) {
            // Counting the lines would take longer than the answer.
            complaints_.notice(name_ + ": the last line is torn, and is left out");
        } else {
            const auto number = std::ranges::count(text_.substr(0, start), '\n') + 1;
            complaints_.damage(name_ + ":" + std::to_string(number) + ": " + flaw.cause);
        }
    }
    return entry;
}

} // namespace signalfire::analysis
