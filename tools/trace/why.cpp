#include "core/text/error.hpp"
#include "tools/trace/commands.hpp"
#include "tools/trace/inputs.hpp"
#include "tools/trace/mapped_trace.hpp"
#include "tools/trace/readable.hpp"

#include <unordered_map>

namespace signalfire::analysis {
namespace {

std::optional<std::size_t> last_death(MappedTrace& trace) {
    std::size_t cursor = trace.end();
    std::size_t rewinds_cursor = trace.end();
    std::int64_t stands_up_to = std::numeric_limits<std::int64_t>::max();
    while (const TraceEntry* death = trace.previous("Died", cursor)) {
        if (!death->is_about_player()) {
            continue;
        }
        const std::int64_t seq = death->seq;
        while (const TraceEntry* rewind = trace.previous("Rewind", rewinds_cursor, cursor)) {
            stands_up_to = std::min(stands_up_to, rewind->integer("to_seq").value_or(stands_up_to));
        }
        if (seq <= stands_up_to) {
            return cursor;
        }
    }
    return std::nullopt;
}

/// The cursors of an event and its causes, root first.
std::vector<std::size_t> chain_to(std::size_t event, MappedTrace& trace, const Complaints& complaints) {
    std::vector chain{event};
    while (true) {
        std::size_t cursor = chain.back();
        const TraceEntry effect = *trace.next(cursor);
        if (!effect.cause) {
            break;
        }
        const auto cause = *effect.cause < effect.seq ? trace.find(*effect.cause, chain.back()) : std::nullopt;
        if (!cause) {
            trace.check(0, cursor);
            complaints.notice(trace.name() + ": the chain stops at seq " + std::to_string(effect.seq) +
                              ", whose cause is not an earlier line of this trace");
            break;
        }
        chain.push_back(*cause);
    }
    std::ranges::reverse(chain);
    return chain;
}

void print(const TraceEntry& entry, std::size_t depth, const Request& request, Output& out) {
    constexpr std::size_t deepest_indent = 12;
    if (request.json) {
        out.write_json(entry.line);
        out.write("\n");
    } else {
        out.write(readable(entry, out.wants_colour(), std::min(depth, deepest_indent)));
    }
}

void print_effects(std::size_t cursor, MappedTrace& trace, const Request& request, Output& out) {
    std::unordered_map<std::int64_t, std::size_t> depths{{trace.next(cursor)->seq, 0}};
    out.write(request.json ? "" : "\n" + bold("What followed from it", out.wants_colour()) + "\n");
    while (const TraceEntry* entry = trace.next(cursor)) {
        if (const auto cause = entry->cause ? depths.find(*entry->cause) : depths.end(); cause != depths.end()) {
            const std::size_t depth = cause->second;
            print(*entry, depth, request, out);
            depths[entry->seq] = depth + 1;
        }
    }
    out.write(request.json || depths.size() > 1 ? "" : "nothing\n");
}

} // namespace

Answer why(const Request& request, Output& out, Complaints& complaints) {
    MappedTrace trace(one_trace(request.traces.front(), complaints), complaints);
    const auto event = request.seq ? trace.find(*request.seq, trace.end()) : last_death(trace);
    if (!event) {
        trace.check(0, trace.end());
    }
    if (!event && request.seq) {
        throw InputError(trace.name(), "no event has the seq " + std::to_string(*request.seq));
    }
    if (!event) {
        complaints.notice(trace.name() + ": the player has no death that stands; choose an event with --seq");
        return Answer::no;
    }
    const std::vector<std::size_t> chain = chain_to(*event, trace, complaints);
    // Among the lines after the event may be a later death, a Rewind or an effect.
    trace.check(chain.front(), request.seq && !request.effects ? *event + 1 : trace.end());

    out.write(request.json ? "" : readable_heading(out.wants_colour()));
    std::size_t depth = 0;
    for (std::size_t cursor : chain) {
        print(*trace.next(cursor), depth++, request, out);
    }
    if (request.effects) {
        print_effects(*event, trace, request, out);
    }
    return Answer::yes;
}

} // namespace signalfire::analysis
