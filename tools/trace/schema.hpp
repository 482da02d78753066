// The events that a header describes, as JSON Schema and as SQL views.
#pragma once

#include "core/trace/header.hpp"

namespace signalfire::analysis {

/// For one line of a trace.
std::string json_schema(const TraceHeader& header);

/// The views `lines`, `events` and `runs` over the files that the variable `traces` names, or else over `files`.
std::string duckdb_views(const TraceHeader& header, const std::string& files);

/// The header that the game built beside this program would write.
TraceHeader own_header();

} // namespace signalfire::analysis
