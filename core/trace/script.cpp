#include "core/trace/script.hpp"

#include "core/trace/lines.hpp"

#include <fmt/core.h>

namespace signalfire {

Script Script::read(const std::filesystem::path& file, const Vocabulary& vocabulary) {
    Script script;
    CommandReader reader(vocabulary);
    LineReader lines(file);
    while (const auto line = lines.next()) {
        try {
            TimedCommand next = reader.read(line->text, CommandReader::UnknownFields::refuse);
            if (next.tick < script.last_tick()) {
                throw InputError(
                    fmt::format("tick {} comes after tick {}; ticks count from the start, and must be in order",
                                next.tick, script.last_tick()));
            }
            script.commands_.push_back(std::move(next));
        } catch (const InputError& error) {
            throw InputError(fmt::format("{}:{}", input_name(file), line->number), error.what());
        }
    }
    return script;
}

void Script::feed(Game& game) const {
    for (const TimedCommand& due : std::ranges::equal_range(commands_, game.now(), {}, &TimedCommand::tick)) {
        game.send(due.letter);
    }
}

} // namespace signalfire
