// From the paths on a command line to the trace files that they stand for.
#pragma once

#include "core/trace/flaws.hpp"

#include <vector>

namespace signalfire::analysis {

/// Calls `read` for each file, and for each trace in or below each folder, in order of name. A file for which it
/// throws InputError is a complaint, and the others are still read.
void for_each_trace(const std::vector<std::string>& paths, Complaints& complaints,
                    const std::function<void(const std::filesystem::path&)>& read);

/// For a command that takes one trace: a folder stands for its newest. Throws InputError if it has none.
std::filesystem::path one_trace(const std::string& path, const Complaints& complaints);

/// A regular file that is not compressed, and so can be mapped or followed.
bool is_plain_file(const std::filesystem::path& file);

/// Throws InputError if writing `output` would destroy one of the traces.
void refuse_to_overwrite(const std::vector<std::string>& paths, const std::filesystem::path& output);

} // namespace signalfire::analysis
