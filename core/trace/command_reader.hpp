// CommandReader: turns a line of a script or a trace into the command that it describes.
#pragma once

#include "core/bus/contract.hpp"

namespace signalfire {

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

    /// Throws an InputError that gives the cause; the caller knows the place.
    TimedCommand read(std::string_view line, UnknownFields unknown);

private:
    struct Parser;
    std::unique_ptr<Parser> parser_;
    std::vector<const EventType*> commands_;
    std::vector<std::string> names_;
};

} // namespace signalfire
