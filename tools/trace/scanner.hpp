// Reads a trace on all cores, a block of lines at a time, and hands the results over in the file's order.
#pragma once

#include "core/trace/entry_parser.hpp"
#include "core/trace/flaws.hpp"

namespace signalfire::analysis {

/// The events of one block.
class Block {
public:
    Block(std::string_view text, EntryParser& parser) : lines_(text), parser_(parser) {}

    /// Null at the end. The entry lasts until the next call.
    const TraceEntry* next();

    /// Lines are numbered from the start of the block.
    struct Findings {
        std::vector<Flaw> flaws;
        std::size_t last_sound_line = 0;
        std::size_t lines = 0;
    };
    Findings take_findings();

private:
    LineSplitter lines_;
    EntryParser& parser_;
    Findings findings_;
};

/// Runs alone, after those of all earlier blocks. Returns whether to read on.
using Delivery = std::function<bool()>;

/// Runs on several threads at once. It must read the whole block.
using Digest = std::function<Delivery(Block&)>;

class Scanner {
public:
    Scanner();

    /// Throws InputError if the file cannot be opened, and whatever a Digest or a Delivery throws.
    void scan(const std::filesystem::path& file, Complaints& complaints, const Digest& digest);

private:
    std::vector<EntryParser> parsers_; ///< One a thread. What they learn of one file serves for the next.
};

} // namespace signalfire::analysis
