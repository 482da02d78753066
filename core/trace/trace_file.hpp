// The file to which a game writes its trace.
#pragma once

#include "core/text/descriptor.hpp"
#include "core/trace/archive.hpp"

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace signalfire {

class TraceFile {
public:
    /// Replaces `file`. Throws InputError if it cannot be opened, or if another game is writing it.
    static TraceFile at(const std::filesystem::path& file);

    /// A new file in `folder`, which is made if need be. Never throws: trouble shows in failure().
    static TraceFile automatic(const std::filesystem::path& folder, std::size_t cap = automatic_traces_cap);

    TraceFile(TraceFile&&) noexcept;
    ~TraceFile();

    /// One write, which has reached the system on return, so a crash cannot lose it. Does nothing after a failure.
    void write(std::string_view whole_lines);

    /// "file: cause" for the first thing that went wrong.
    const std::optional<std::string>& failure() const { return failure_; }

    /// Compresses an automatic trace and caps its folder. The destructor calls it too.
    void close();

    /// After close(), an automatic trace's path ends in .zst.
    const std::filesystem::path& path() const { return path_; }

private:
    struct Log;

    explicit TraceFile(std::filesystem::path file);
    void open(int flags);

    std::filesystem::path path_;
    Descriptor claim_;
    std::unique_ptr<Log> log_;
    std::optional<std::size_t> cap_; ///< Only an automatic trace has one.
    std::optional<std::string> failure_;
};

} // namespace signalfire
