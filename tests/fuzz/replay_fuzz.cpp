// Replays any bytes: as a whole trace, and as the lines that follow a sound beginning. Then it seeks in what opened.
#include "core/replay/playback.hpp"
#include "core/replay/replay.hpp"
#include "tests/fuzz/small_game.hpp"
#include "tests/support/scratch.hpp"

namespace signalfire {
namespace {

void replay(std::string_view trace) {
    const Scratch scratch;
    try {
        Replay replay(scratch.write("trace", trace), fuzzed_setup(), [](std::string_view) {});
        while (replay.advance()) {
            if (replay.game().now() > most_fuzzed_ticks) {
                return;
            }
        }
        const Verdict verdict = replay.finish();
        describe(verdict);
        if (verdict.ticks > 0) {
            Playback playback(replay.setup_to_show(), Script(replay.commands()), verdict.ticks);
            playback.seek(verdict.ticks / 2);
            Canvas canvas(fuzzed_setup().atlas);
            playback.game().simulation().draw(canvas, {});
        }
    } catch (const InputError&) { // NOLINT(bugprone-empty-catch): a refusal is a right answer
    }
}

} // namespace
} // namespace signalfire

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    using namespace signalfire;
    static const std::string one_tick = monkey_trace(fuzzed_setup(), small_level(), 1, 1);
    static const std::string beginning = one_tick.substr(0, one_tick.rfind('\n', one_tick.rfind("Checksum")) + 1);
    replay({bytes, size});
    replay(beginning + std::string(bytes, size));
    return 0;
}
