// The lines of a trace or a script: from a plain, gzip or zstd file, or from standard input.
#pragma once

#include "core/text/files.hpp"
#include "core/trace/bytes.hpp"

#include <optional>
#include <string_view>

namespace signalfire {

inline constexpr std::size_t longest_line = 32 * megabyte;

/// This many bytes after the end of any line may be read, so simdjson can parse it where it lies.
inline constexpr std::size_t line_padding = 64;

struct Line {
    std::string_view text;     ///< Never empty; without a BOM, a line ending or spaces at either end.
    std::size_t number = 0;    ///< From 1. Blank lines count.
    bool unterminated = false; ///< The input ended before this line's newline, so it may be torn.
};

/// Cuts text into lines, and passes over the blank ones.
class LineSplitter {
public:
    explicit LineSplitter(std::string_view text = {}, std::size_t lines_before = 0)
        : rest_(text), passed_(lines_before) {}

    std::optional<Line> next();
    std::size_t lines_passed() const { return passed_; }

private:
    std::string_view rest_;
    std::size_t passed_;
};

/// Reads many whole lines at a time, so that threads can share the work.
class BlockReader {
public:
    explicit BlockReader(const std::filesystem::path& file) : source_(file) {}

    /// The next lines, held in `storage`; nothing at the end. An unterminated last line comes in a block of its own.
    /// Throws LineTooLong, and InputError as ByteSource does or if the lines end in CR alone.
    std::string_view next(std::string& storage);

    /// The same, but keeps an unterminated line back until the rest of it has been written.
    std::string_view next_finished(std::string& storage);

    ByteSource& source() { return source_; }

private:
    void refuse_bare_returns(std::string_view start) const;

    ByteSource source_;
    bool begun_ = false;
    std::string unfinished_;
};

/// Thrown by BlockReader, which does not count lines. Its caller adds the place.
struct LineTooLong : std::runtime_error {
    LineTooLong();
};

class LineReader {
public:
    /// "-" is standard input. Throws InputError if the file cannot be opened.
    explicit LineReader(const std::filesystem::path& file) : blocks_(file) {}

    /// Nothing at the end. The text lasts until the next call. Throws InputError for a line longer than
    /// `longest_line`, a file that cannot be read, and damaged compression.
    std::optional<Line> next();

private:
    BlockReader blocks_;
    std::string storage_;
    LineSplitter lines_;
};

} // namespace signalfire
