#include "tools/trace/mapped_trace.hpp"

#include "core/text/error.hpp"
#include "core/trace/entry_reader.hpp"
#include "tools/trace/inputs.hpp"

#include <fcntl.h>
#include <sys/mman.h>

#include <algorithm>
#include <cstring>

namespace signalfire::analysis {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view out_of_order = "seq falls here; this command needs one trace, in its own order";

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

MappedTrace::MappedTrace(const fs::path& file, Complaints& complaints)
    : name_(input_name(file)), complaints_(complaints) {
    if (is_plain_file(file)) {
        if (fs::file_size(file) <= largest_read_through) {
            read_through(file, [](std::string_view) {});
        }
        map(Descriptor(open(file.c_str(), O_RDONLY | O_CLOEXEC)).number());
        // To tell of a torn line.
        parse(text_.empty() ? 0 : line_start(end() - 1), end());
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
            throw InputError(reader.place(), out_of_order);
        }
        keep(entry->line);
    }
    was_read_through_ = true;
}

void MappedTrace::map(int descriptor) {
    const auto size = static_cast<std::size_t>(lseek(descriptor, 0, SEEK_END));
    const void* start = size == 0 ? nullptr : mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    if (start == MAP_FAILED) {
        throw InputError(name_, errno == ENOMEM ? "too large to map into memory; see ulimit -v" : std::strerror(errno));
    }
    text_ = {static_cast<const char*>(start), size};
}

const TraceEntry* MappedTrace::next(std::size_t& cursor) {
    while (cursor < text_.size()) {
        const std::size_t start = cursor;
        cursor = line_stop(start);
        if (const TraceEntry* entry = parse(start, cursor)) {
            return entry;
        }
    }
    return nullptr;
}

/// Few lines hold a name's capital letter, so looking for that passes over gigabytes a second.
const TraceEntry* MappedTrace::previous(std::string_view event, std::size_t& cursor, std::size_t floor) {
    while (cursor > floor) {
        const auto* letter = static_cast<const char*>(memrchr(&text_[floor], event.front(), cursor - floor));
        cursor = letter == nullptr ? floor : static_cast<std::size_t>(letter - text_.data());
        if (text_.substr(cursor).starts_with(event)) {
            cursor = line_start(cursor);
            if (const TraceEntry* entry = parse(cursor, line_stop(cursor)); entry != nullptr && entry->event == event) {
                return entry;
            }
        }
    }
    return nullptr;
}

std::optional<std::size_t> MappedTrace::find(std::int64_t seq, std::size_t before) {
    std::size_t low = 0;
    std::size_t high = before;
    while (low < high) {
        const std::size_t middle = low + (high - low) / 2;
        const std::size_t start = line_start(middle);
        std::size_t after = start;
        const TraceEntry* entry = next(after);
        if (entry != nullptr && entry->seq == seq && after <= before) {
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

void MappedTrace::check(std::size_t from, std::size_t to) {
    std::int64_t last_seq = -1;
    for (std::size_t cursor = from; cursor < to && !was_read_through_;) {
        const TraceEntry* entry = next(cursor);
        if (entry != nullptr && entry->seq < std::exchange(last_seq, entry->seq)) {
            throw InputError(place(cursor - 1), out_of_order);
        }
    }
}

std::string MappedTrace::place(std::size_t offset) const {
    return name_ + ":" + std::to_string(std::ranges::count(text_.substr(0, offset), '\n') + 1);
}

std::size_t MappedTrace::line_start(std::size_t offset) const {
    return text_.substr(0, offset).rfind('\n') + 1;
}

std::size_t MappedTrace::line_stop(std::size_t offset) const {
    return std::min(text_.find('\n', offset), text_.size() - 1) + 1;
}

const TraceEntry* MappedTrace::parse(std::size_t start, std::size_t stop) {
    constexpr std::size_t most_told = 10;
    const auto line = LineSplitter(text_.substr(start, stop - start)).next();
    const bool too_long = line && line->text.size() > longest_line;
    const TraceEntry* entry = line && !too_long ? parser_.parse_copy(line->text) : nullptr;
    if (line && entry == nullptr && !was_read_through_ && flawed_.size() < most_told && flawed_.insert(start).second) {
        Flaw flaw(*line, too_long ? LineTooLong().what() : parser_.flaw());
        if (flaw.looks_torn && stop == text_.size()) {
            // Counting the lines would take longer than the answer.
            complaints_.notice(name_ + ": the last line is torn, and is left out");
        } else {
            complaints_.damage(place(start) + ": " + flaw.cause);
        }
    }
    return entry;
}

} // namespace signalfire::analysis
