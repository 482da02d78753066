// LineWriter: turns an event into its line of a trace.
#pragma once

#include "core/bus/event.hpp"

#include <unordered_map>

namespace signalfire {

class LineWriter {
public:
    /// Appends one line to `text`. Returns the part of it that says what happened, which is its fields: the same
    /// whatever the event's number, cause and run.
    std::string_view append(std::string& text, const Envelope& envelope, std::int64_t tick, std::string_view run);

private:
    /// For each type, the text around its name, and then `,"field":` for each field.
    std::unordered_map<const EventType*, std::vector<std::string>> keys_;
    std::string page_; ///< On which each line is written.
};

} // namespace signalfire
