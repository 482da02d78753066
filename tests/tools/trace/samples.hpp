// Traces to test signalfire-trace on, and ways to run it.
#pragma once

#include "tests/support/program.hpp"

namespace signalfire {

/// A trace written by hand, whose every answer is known.
class Story {
public:
    /// Starts with a header, at seq 0.
    Story();

    /// `fields` is JSON without its braces, with ' for ". A Reset begins a new run. Returns the event's seq.
    int add(int tick, const std::string& event, std::string fields = "", int cause = 0);

    const std::string& text() const { return text_; }

private:
    std::string text_;
    int seq_ = 0;
    int runs_ = 0;
};

/// Five runs on the level `yard`: two players', one that rewinds, a demo, and one cut off by a crash. The last death
/// that stands is seq 16, by the chain 10, 11, 14, 15, 16.
std::string five_runs();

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
