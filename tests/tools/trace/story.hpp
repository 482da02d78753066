// Traces that are written event by event, so that their every answer is known.
#pragma once

#include <string>

namespace signalfire {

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

} // namespace signalfire
