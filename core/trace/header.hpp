// What a trace's first line says of the rest: each event's class and fields, and the config.
#pragma once

#include "core/trace/entry.hpp"

#include <map>

namespace signalfire {

struct TraceHeader {
    using Words = std::map<std::string, std::string, std::less<>>;

    struct Description {
        std::string event_class; ///< command, gameplay or presentation
        Words fields;            ///< Each one's type.
    };

    std::map<std::string, Description, std::less<>> events;
    Words config; ///< "player.life" is "5".
    bool trimmed = false;

    /// An event that the header does not describe counts as gameplay, so that no tool overlooks it.
    std::string_view class_of(std::string_view event) const;
};

inline bool is_header(const TraceEntry& entry) {
    return entry.event == "TraceStarted";
}

/// Leaves out whatever does not have the expected form.
TraceHeader read_trace_header(const TraceEntry& entry);

} // namespace signalfire
