// A trace that can be read in any order: backwards, or by bisecting on seq.
#pragma once

#include "core/trace/entry_parser.hpp"
#include "core/trace/flaws.hpp"

#include <set>

namespace signalfire::analysis {

/// A plain file larger than this is not read through at the start, but only where check() is asked to.
inline constexpr std::size_t largest_read_through = 64 * megabyte;

class MappedTrace {
public:
    /// What is compressed or piped is unpacked to a temporary file. Throws InputError if it is not one trace.
    MappedTrace(const std::filesystem::path& file, Complaints& complaints);
    MappedTrace(const MappedTrace&) = delete;
    MappedTrace& operator=(const MappedTrace&) = delete;
    ~MappedTrace();

    /// A cursor is the offset of a line's start. This moves it over one event, and returns null at the end.
    /// The entry lasts until the next call.
    const TraceEntry* next(std::size_t& cursor);

    /// Moves the cursor back to the nearest event of that name. Null if there is none from `floor` on.
    const TraceEntry* previous(std::string_view event, std::size_t& cursor, std::size_t floor = 0);

    /// The cursor just before the event with that seq, among the lines ahead of the cursor `before`.
    std::optional<std::size_t> find(std::int64_t seq, std::size_t before);

    /// Tells of the damage between two cursors, and throws InputError if seq falls there.
    void check(std::size_t from, std::size_t to);

    std::size_t end() const { return text_.size(); }
    const std::string& name() const { return name_; }

private:
    void read_through(const std::filesystem::path& file, const std::function<void(std::string_view)>& keep);
    void map(int descriptor);
    std::string place(std::size_t offset) const;
    std::size_t line_start(std::size_t offset) const;
    std::size_t line_stop(std::size_t offset) const;
    const TraceEntry* parse(std::size_t start, std::size_t stop);

    std::string name_;
    Complaints& complaints_;
    std::string_view text_;
    EntryParser parser_;
    bool was_read_through_ = false;
    std::set<std::size_t> flawed_;
};

} // namespace signalfire::analysis
