// The game that fuzzed scripts and replays are played in.
#pragma once

#include "core/level/sketch.hpp"
#include "tests/support/monkey_trace.hpp"

namespace signalfire {

inline constexpr std::int64_t most_fuzzed_ticks = 400;

/// It looks for no level on the disk.
inline const GameSetup& fuzzed_setup() {
    static const GameSetup setup = [] {
        GameSetup all = load_setup({});
        all.find_level = {};
        return all;
    }();
    return setup;
}

inline Level small_level() {
    constexpr std::array<std::string_view, 4> rows{"............", "............", "....^...%...", "######.#####"};
    constexpr Point feet{24, 48};
    return {.name = "small",
            .tiles = tiles_from_sketch(rows, "small"),
            .start = feet,
            .objects = {{.kind = "player", .feet = feet},
                        {.kind = "blue_soldier", .feet = {152, 48}},
                        {.kind = "drum", .feet = {184, 48}}}};
}

} // namespace signalfire
