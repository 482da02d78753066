// The parts of `schema` that have files of their own.
#pragma once

#include "core/trace/header.hpp"

#include <filesystem>

namespace signalfire::analysis {

/// The views `lines`, `events` and `runs` over the files that the variable `traces` names, or else over a file or a
/// folder.
std::string duckdb_views(const TraceHeader& header, const std::filesystem::path& traces);

/// The header that the game built beside this program would write.
TraceHeader own_header();

} // namespace signalfire::analysis
