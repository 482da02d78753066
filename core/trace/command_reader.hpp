// CommandReader: turns a line of a script or a trace into the command that it describes.
#pragma once

#include "core/bus/contract.hpp"
#include "core/text/files.hpp"

namespace signalfire {

/// Two million changes of buttons, which is more than the monkey makes in the longest replay.
inline constexpr std::size_t most_command_bytes = 256 * megabyte;

struct TimedCommand {
    std::int64_t tick;
    Letter letter;
};

class CommandReader {
public:
    explicit CommandReader(const Vocabulary& vocabulary);
    ~CommandReader();

    /// In a script, a field that the command does not have is a slip. In a trace, it is another release's.
    enum class UnknownFields { refuse, ignore };

    bool knows(std::string_view command) const { return std::ranges::count(names_, command) > 0; }

    /// Throws an InputError that gives the cause; the caller knows the place. Callers keep what they read, so the
    /// lines that one reader is given may take `most_command_bytes` in all.
    TimedCommand read(std::string_view line, UnknownFields unknown);

private:
    struct Parser;
    std::unique_ptr<Parser> parser_;
    std::vector<const EventType*> commands_;
    std::vector<std::string> names_;
    std::size_t bytes_read_ = 0;
};

} // namespace signalfire
