// Events, times and tables as text for a terminal. Whatever comes from a trace is made printable here.
#pragma once

#include "core/text/counted.hpp"
#include "core/trace/entry.hpp"
#include "core/world/time.hpp"

namespace signalfire::analysis {

/// "4:07", or "1:04:07".
std::string clock_time(std::int64_t ticks);

/// "38%", or "-" if `whole` is 0.
std::string percent(std::int64_t part, std::int64_t whole);

/// A field's value, with a map or a config left out.
std::string brief_value(const EntryField& field);

/// The titles of the columns of append_readable().
std::string readable_heading(bool colour);

/// Appends one aligned line. `depth` indents the event's name.
void append_readable(std::string& text, const TraceEntry& entry, bool colour, std::size_t depth = 0);

std::string readable(const TraceEntry& entry, bool colour, std::size_t depth = 0);

std::string bold(std::string_view text, bool colour);

/// The first row is the heading. The first `word_columns` are set to the left, and the rest to the right.
/// Empty if there is only the heading.
std::string table(std::vector<std::vector<std::string>> rows, std::size_t word_columns, bool colour);

} // namespace signalfire::analysis
