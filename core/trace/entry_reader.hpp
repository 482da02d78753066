// The events of a trace file, one after another, past any damaged lines.
#pragma once

#include "core/trace/entry_parser.hpp"
#include "core/trace/flaws.hpp"

namespace signalfire {

class EntryReader {
public:
    /// Throws InputError if the file cannot be opened. All later trouble goes to `complaints`.
    EntryReader(const std::filesystem::path& file, Complaints& complaints);

    /// For a file that is still growing: `wait` is called at its end, and returns whether to look again.
    void follow(std::function<bool()> wait) { wait_ = std::move(wait); }

    /// Null at the end. The entry lasts until the next call.
    const TraceEntry* next();

    /// "file:line" of the last entry.
    std::string place() const { return name_ + ":" + std::to_string(lines_.lines_passed()); }

    /// Whether damaged lines came just before the last entry.
    bool skipped_damage() const { return skipped_damage_; }

private:
    std::string_view next_block();

    BlockReader blocks_;
    std::string name_;
    std::string storage_;
    LineSplitter lines_;
    EntryParser parser_;
    FileFlaws flaws_;
    std::function<bool()> wait_;
    bool skipped_damage_ = false;
    bool finished_ = false;
};

} // namespace signalfire
