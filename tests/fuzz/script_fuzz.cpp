// Feeds the script reader any bytes, and plays the start of whatever it accepts.
#include "core/trace/script.hpp"
#include "tests/fuzz/small_game.hpp"
#include "tests/support/scratch.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    using namespace signalfire;
    const Scratch scratch;
    Game game(fuzzed_setup());
    start(game, small_level(), 1);
    try {
        const Script script = Script::read(scratch.write("script", {bytes, size}), game.simulation().vocabulary());
        while (game.now() < std::min(script.last_tick() + 10, most_fuzzed_ticks)) {
            script.feed(game);
            game.tick();
        }
    } catch (const InputError&) { // NOLINT(bugprone-empty-catch): a refusal is a right answer
    }
    return 0;
}
