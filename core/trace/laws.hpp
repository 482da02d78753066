// The laws that every trace obeys. `signalfire-trace check` and the monkey tests both go by these.
#pragma once

#include "core/trace/flaws.hpp"
#include "core/trace/header.hpp"
#include "core/trace/run_clock.hpp"

#include <filesystem>
#include <set>

namespace signalfire {

class Laws {
public:
    /// Give it a trace's events in order. Returns "law: how" for each law that this one breaks.
    std::vector<std::string> check(const TraceEntry& entry);

    /// Lines are missing before the next event, so its seq may jump.
    void excuse_gap() { gap_excused_ = true; }

private:
    struct Life {
        std::optional<std::int64_t> died_at; ///< A seq.
        std::int64_t safe_until = 0;         ///< A run tick.
    };

    struct Change {
        std::int64_t seq;
        Life* life;
        Life before;
    };

    void check_order(const TraceEntry& entry);
    void check_run(const TraceEntry& entry);
    void check_types(const TraceEntry& entry);
    void check_life(const TraceEntry& entry);
    void check_damage(const TraceEntry& entry, const Life& life);
    void rewind(const TraceEntry& entry);
    bool is_void(std::int64_t seq) const;
    void broken(std::string_view law, const std::string& how);

    TraceHeader header_;
    std::optional<std::int64_t> seq_;
    std::int64_t tick_ = 0;
    bool gap_excused_ = false;
    bool shield_ = false;

    std::string run_;
    std::set<std::string, std::less<>> runs_;
    std::int64_t reset_seq_ = 0;
    RunClock clock_;
    std::map<std::string, Life, std::less<>> lives_;
    std::vector<Change> changes_;                ///< What a Rewind may have to undo.
    std::map<std::int64_t, std::int64_t> voids_; ///< From a Rewind's seq to its to_seq. They do not overlap.

    std::vector<std::string> broken_;
};

/// Checks a whole file, and tells `found` of each breach as "file:line: seq N: law: how". Returns how many events it
/// read. Throws InputError if the file cannot be opened.
std::int64_t check_laws(const std::filesystem::path& trace, Complaints& complaints,
                        const std::function<void(std::string_view)>& found);

} // namespace signalfire
