// Traces to test signalfire-trace on, and ways to run it.
#pragma once

#include "tests/support/program.hpp"
#include "tests/tools/trace/story.hpp"

namespace signalfire {

/// A real game of five minutes: seeded input on the first stage, with deaths, Resets and Rewinds.
const std::string& real_game();

/// A folder in which commands run, with five_runs() in story.jsonl and real_game() in game.jsonl.
class Desk : public Scratch {
public:
    Desk();

    /// Runs a line of bash, in which `trace` is signalfire-trace. A pipeline fails if any part of it does.
    Finished shell(const std::string& command) const;

    /// The output, less its last newline, of a command that must succeed.
    std::string answer(const std::string& command) const;
};

/// The block of code in docs/traces.md that holds `title`.
std::string recipe(std::string_view title);

} // namespace signalfire
