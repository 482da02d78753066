// The little that summary and report need of each event, copied out so that it can outlive its line.
#pragma once

#include "core/trace/entry.hpp"

namespace signalfire::analysis {

struct Fact {
    enum class Kind {
        stretch,   ///< Lines of one run. `word` is its id, and `number` their last tick.
        header,    ///< A trace begins. `number` is 1 if it is trimmed.
        reset,     ///< `word` is the level, and `detail` the mode.
        shield,    ///< `number` is 1 for on.
        rewind,    ///< `link` is to_seq, and `number` the ticks.
        ended,     ///< `word` is the outcome; `number` is 1 if assisted.
        fired,     ///< By the player. `word` is the weapon.
        blasted,   ///< `link` is the cause.
        hit,       ///< `link` is the cause.
        died,      ///< The player. `word` is the killer's kind.
        damaged,   ///< The player. `number` is the amount.
        entered,   ///< `word` is the zone.
        concluded, ///< `word` is the outcome.
        moved,
    };

    Kind kind = Kind::stretch;
    std::int64_t seq = 0;
    std::int64_t tick = 0;
    std::int64_t link = 0;
    std::int64_t number = 0;
    std::string word{};
    std::string detail{};
    std::int64_t x = 0;
    std::int64_t y = 0;
};

/// Whether to keep the player's every move and wound, which only a map needs.
enum class Detail { outcomes, places };

class Facts {
public:
    explicit Facts(Detail detail);

    void add(const TraceEntry& entry);
    void clear() { all_.clear(); }
    std::span<const Fact> all() const { return all_; }

private:
    bool add_outcome(const TraceEntry& entry);
    void add_framing(const TraceEntry& entry);
    Fact& note(Fact::Kind kind, const TraceEntry& entry, std::string_view word = {});
    Fact& note_place(Fact::Kind kind, const TraceEntry& entry, std::string_view word = {});

    Detail detail_;
    std::vector<Fact> all_;
    std::size_t stretch_ = 0;
};

} // namespace signalfire::analysis
