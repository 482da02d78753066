#include "core/replay/recording.hpp"

#include <fmt/core.h>
#include <simdjson.h>

namespace signalfire {
namespace {

/// A tick is held in memory. This has room for the largest map and for the spawning of all that is on it.
constexpr std::size_t fullest_tick = 64 * megabyte;

std::vector<std::string> gameplay_modules_in(const std::string& json) {
    simdjson::dom::parser parser;
    std::vector<std::string> names;
    for (const simdjson::dom::element module : simdjson::dom::array(parser.parse(json))) {
        if (std::string_view(module["kind"]) == "gameplay") {
            names.emplace_back(std::string_view(module["name"]));
        }
    }
    return names;
}

} // namespace

Recording::Recording(const std::filesystem::path& file, const Vocabulary& vocabulary, Notify notify)
    : notify_(std::move(notify)), complaints_([this](std::string_view message) {
          if (complaints_.any_damage()) {
              throw InputError(std::string(message));
          }
          notify_(message);
      }),
      reader_(file, complaints_), commands_(vocabulary), name_(input_name(file)) {
    read_header();
    read_entry();
    if (entry_ == nullptr) {
        throw InputError(name_, "the trace ends after its header, so there is nothing to replay");
    }
}

void Recording::read_header() {
    const std::string hint = "; if this is a script, play it with 'signalfire --script'";
    try {
        entry_ = reader_.next();
    } catch (const InputError& error) {
        throw InputError(error.what() +
                         (std::string_view(error.what()).find("'seq'") == std::string::npos ? "" : hint));
    }
    if (!is_header(*entry_)) {
        throw InputError(reader_.place(), "a trace begins with TraceStarted" + hint);
    }
    header_ = read_trace_header(*entry_);
    version_ = entry_->text("version");
    config_json_ = entry_->find("config").value_or(EntryField{}).json();
    try {
        gameplay_modules_ = gameplay_modules_in(entry_->find("modules").value_or(EntryField{}).json());
    } catch (const simdjson::simdjson_error&) {
        throw InputError(reader_.place(), "'modules' must list each module's name and kind");
    }
    if (header_.class_of("Reset") != "command") {
        throw InputError(reader_.place(), "'events' must give each event's class");
    }
}

void Recording::read_entry() {
    const std::int64_t before = entry_->tick;
    entry_ = reader_.next();
    if (entry_ == nullptr) {
        return;
    }
    if (is_header(*entry_)) {
        throw InputError(reader_.place(), "a second trace begins here; replay each from a file of its own");
    }
    if (entry_->tick < before) {
        throw InputError(reader_.place(), fmt::format("tick {} comes after tick {}", entry_->tick, before));
    }
    if (entry_->tick > longest_replay) {
        throw InputError(reader_.place(), fmt::format("a replay has at most {} ticks", longest_replay));
    }
}

std::optional<RecordedTick> Recording::next() {
    if (entry_ == nullptr) {
        return std::nullopt;
    }
    RecordedTick recorded{entry_->tick};
    bool was_run = false;
    std::size_t bytes = 0;
    std::size_t before_restart = std::string::npos; // While a RunEnded still waits for its Reset.
    for (; entry_ != nullptr && entry_->tick == recorded.tick; read_entry()) {
        const std::string_view event_class = header_.class_of(entry_->event);
        if (entry_->event == "Checksum") {
            recorded.checksums.emplace_back(entry_->text("hash"));
        } else if (entry_->event == "RunEnded") {
            before_restart =
                was_run || entry_->text("outcome") == "restarted" ? recorded.events.size() : before_restart;
            recorded.events.append(entry_->line) += '\n';
        } else if (event_class == "command") {
            was_run = true;
            before_restart = std::string::npos;
            take_command(recorded);
        } else if (event_class == "gameplay") {
            was_run = holds_gameplay_ = true;
            recorded.events.append(entry_->line) += '\n';
        }
        bytes += entry_->line.size();
        if (bytes > fullest_tick) {
            throw InputError(reader_.place(),
                             fmt::format("one tick passes the limit of {} MB", fullest_tick / megabyte));
        }
    }
    if (entry_ == nullptr) {
        recorded.events.resize(std::min(before_restart, recorded.events.size()));
        recorded.ending = was_run ? RecordedTick::Ending::cut_short : RecordedTick::Ending::before;
    }
    return recorded;
}

void Recording::take_command(RecordedTick& into) {
    constexpr std::size_t most_told = 10;
    if (commands_.knows(entry_->event)) {
        try {
            Letter& letter =
                into.commands.emplace_back(commands_.read(entry_->line, CommandReader::UnknownFields::ignore).letter);
            letter.publisher = entry_->module.empty() ? core_name : Name(entry_->module);
        } catch (const InputError& error) {
            throw InputError(reader_.place(), error.what());
        }
    } else if (unknown_commands_.size() < most_told && std::ranges::count(unknown_commands_, entry_->event) == 0) {
        unknown_commands_.emplace_back(entry_->event);
        notify_(fmt::format("{}: this release has no command '{}', and leaves it out", reader_.place(), entry_->event));
    }
}

} // namespace signalfire
