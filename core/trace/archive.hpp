// The folder of automatic traces: how they are named, compressed and kept within a size.
#pragma once

#include "core/text/files.hpp"

#include <filesystem>
#include <string>

namespace signalfire {

inline constexpr std::size_t automatic_traces_cap = 256 * megabyte;

/// "signalfire-20270102-190000-3fa9c01e.jsonl": the time in UTC, then a random part.
std::string automatic_trace_name();

/// Replaces `file` with `file`.zst and returns the new path. If that fails, `file` stays and is returned.
std::filesystem::path compress_trace(const std::filesystem::path& file);

/// Removes the oldest automatic traces until the rest take at most `cap` bytes. It never touches a file with any
/// other kind of name, a link, a trace that a game is writing, or `newest`.
void cap_traces(const std::filesystem::path& newest, std::size_t cap);

} // namespace signalfire
