// Replays a trace, with or without a what-if, and then seeks in it as the viewer does.
#include "core/replay/playback.hpp"
#include "core/replay/replay.hpp"
#include "tests/fuzz/games.hpp"
#include "tests/fuzz/target.hpp"

namespace signalfire::fuzz {
namespace {

/// What a trace's commands can do to the other modules, a script's can too.
const GameSetup& today() {
    static const GameSetup setup = setup_of({"player", "terrain"});
    return setup;
}

} // namespace

std::vector<std::string> samples() {
    return {short_trace(today(), 1), short_trace(today(), 2), short_trace(today(), 3)};
}

void feed(std::string_view bytes) {
    constexpr std::int64_t most_ticks = 600;
    const RuleChanges changes =
        bytes.size() % 4 == 0 ? RuleChanges{{parse_assignment("player.life=1")}} : RuleChanges{};
    Replay replay(scratch().write("trace", bytes), today(), [](std::string_view) {}, changes);
    while (replay.advance()) {
        if (replay.game().now() > most_ticks) {
            return;
        }
    }
    const Verdict verdict = replay.finish();
    require(describe(verdict).find('\x1b') == std::string::npos, "a verdict cannot steer a terminal");
    if (verdict.ticks > 0 && bytes.size() % 4 == 1) {
        require_accepted([&] {
            Playback playback(replay.setup_to_show(), Script(replay.commands()), verdict.ticks);
            playback.seek(verdict.ticks / 2);
            draw(playback.game());
        });
    }
}

} // namespace signalfire::fuzz
