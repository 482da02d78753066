// Turns a line of a trace into a TraceEntry, or says what is wrong with it.
#pragma once

#include "core/trace/entry.hpp"

#include <memory>

namespace signalfire {

class EntryParser {
public:
    EntryParser();
    EntryParser(EntryParser&&) noexcept;
    ~EntryParser();

    /// Null if the line is not an event. `line` must be followed by `line_padding` readable bytes, as a Line is.
    const TraceEntry* parse(std::string_view line);

    /// For a line from anywhere else.
    const TraceEntry* parse_copy(std::string_view line);

    /// Why the last line was not an event.
    const std::string& flaw() const;

private:
    struct Work;
    std::unique_ptr<Work> work_;
};

} // namespace signalfire
