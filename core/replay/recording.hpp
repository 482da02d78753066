// Recording: a trace, read a tick at a time as what to feed a game and what to expect of it.
#pragma once

#include "core/trace/command_reader.hpp"
#include "core/trace/entry_reader.hpp"
#include "core/trace/header.hpp"

namespace signalfire {

/// Takes a message for the user about something that stops nothing.
using Notify = std::function<void(std::string_view)>;

/// A hundred hours. A short file could otherwise keep a replay busy for days.
inline constexpr std::int64_t longest_replay = std::int64_t{100} * 3600 * 60;

struct RecordedTick {
    std::int64_t tick = 0;
    std::vector<std::string> checksums{}; ///< Of the ticks before this one. The last may have two.
    std::vector<Letter> commands{};
    std::string events{}; ///< The lines of its gameplay events and of RunEnded.

    enum class Ending {
        none,      ///< More ticks follow.
        cut_short, ///< The trace stops in this tick, so more may have happened in it.
        before     ///< The game was closed, or the trace stops, before this tick.
    };
    Ending ending = Ending::none;
};

/// Whatever is wrong with the file is thrown as an InputError, with its line. A torn last line is only a notice.
class Recording {
public:
    Recording(const std::filesystem::path& file, const Vocabulary& vocabulary, Notify notify);

    /// The next tick of which the trace says anything. Nothing after the last.
    std::optional<RecordedTick> next();

    /// Whether any gameplay event has been read. A trimmed trace has none.
    bool holds_gameplay() const { return holds_gameplay_; }

    const std::string& name() const { return name_; }
    const std::string& version() const { return version_; }
    const std::string& config_json() const { return config_json_; }
    const std::vector<std::string>& gameplay_modules() const { return gameplay_modules_; }

private:
    void read_entry();
    void read_header();
    void take_command(RecordedTick& into);

    Notify notify_;
    Complaints complaints_;
    EntryReader reader_;
    CommandReader commands_;
    const TraceEntry* entry_ = nullptr;
    TraceHeader header_;
    std::string name_;
    std::string version_;
    std::string config_json_;
    std::vector<std::string> gameplay_modules_;
    std::vector<std::string> unknown_commands_;
    bool holds_gameplay_ = false;
};

} // namespace signalfire
