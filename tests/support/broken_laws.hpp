// All that `signalfire-trace check` would find wrong with a trace.
#pragma once

#include "core/trace/laws.hpp"

namespace signalfire {

/// One message for each broken law and damaged line. Empty if the trace is sound.
inline std::vector<std::string> broken_laws(const std::filesystem::path& trace) {
    std::vector<std::string> found;
    const auto note = [&](std::string_view message) { found.emplace_back(message); };
    Complaints complaints(note);
    check_laws(trace, complaints, note);
    return found;
}

} // namespace signalfire
