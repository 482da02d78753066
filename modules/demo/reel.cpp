#include "modules/demo/reel.hpp"

#include "core/text/messages.hpp"
#include "core/trace/command_reader.hpp"
#include "core/trace/entry_reader.hpp"

namespace signalfire::demo {
namespace {

Reel read_reel(const std::filesystem::path& file) {
    CommandReader commands({{&event_type<Reset>(), EventClass::command}, {&event_type<Input>(), EventClass::command}});
    Complaints complaints(tell_user);
    EntryReader entries(file, complaints);
    Reel reel{{.level = {file.stem().string()}, .reason = "demo", .difficulty = "normal", .mode = Mode::demo}};
    for (const TraceEntry* entry = entries.next(); entry != nullptr; entry = entries.next()) {
        if (entry->event != "Reset" && entry->event != "Input") {
            continue;
        }
        const auto [tick, letter] = commands.read(entry->line, CommandReader::UnknownFields::ignore);
        if (const auto* input = letter.as<Input>()) {
            reel.steps.push_back({{static_cast<int>(tick)}, input->held});
        } else {
            reel.start.seed = letter.as<Reset>()->seed;
        }
    }
    return reel;
}

} // namespace

std::vector<Reel> read_reels(const SolutionFinder& file_of) {
    std::vector<Reel> reels;
    for (const std::string& level : built_in_levels()) {
        const auto file = file_of(level);
        try {
            if (std::error_code unreachable; exists(file, unreachable)) {
                reels.push_back(read_reel(file));
            }
        } catch (const InputError& error) {
            tell_user("no demo of " + level + ": " + error.what());
        }
    }
    return reels;
}

} // namespace signalfire::demo
