// What `summary` finds, and its two forms.
#pragma once

#include "tools/trace/tally.hpp"

namespace signalfire::analysis {

struct Summary {
    std::int64_t traces = 0;
    std::int64_t runs = 0;
    std::int64_t ticks = 0;
    std::int64_t lines = 0;
    Counts events;                                                         ///< Every line, rewound or not.
    std::map<std::pair<std::string, std::string>, std::int64_t> published; ///< The same, by module and event.
    Groups groups;
};

std::string summary_text(const Summary& summary, bool colour);
std::string summary_json(const Summary& summary);

} // namespace signalfire::analysis
