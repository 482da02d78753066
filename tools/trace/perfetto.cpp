#include "core/text/json.hpp"
#include "core/trace/entry_reader.hpp"
#include "core/trace/header.hpp"
#include "tools/trace/commands.hpp"
#include "tools/trace/inputs.hpp"
#include "tools/trace/readable.hpp"

#include <fmt/core.h>

#include <deque>

namespace signalfire::analysis {
namespace {

/// An event takes no time. Those of one tick are drawn side by side, this many microseconds apart.
constexpr std::int64_t spacing = 20;
constexpr std::int64_t slice_length = 18;

std::string arguments(const TraceEntry& entry) {
    std::string json = fmt::format(R"({{"seq":{},"tick":{},"run":{},"cause":{})", entry.seq, entry.tick,
                                   json_quoted(entry.run), entry.cause ? std::to_string(*entry.cause) : "null");
    for (const EntryField& field : entry.fields()) {
        append_key(json, field.key);
        json += field.type == JsonType::object ? json_quoted(brief_value(field)) : field.json();
    }
    return json + "}";
}

class ChromeTrace {
public:
    explicit ChromeTrace(Output& out) : out_(out) {}

    void add(const TraceEntry& entry, std::string_view event_class) {
        if (tracks_.empty()) {
            out_.write(R"({"displayTimeUnit":"ms","traceEvents":[)"
                       "\n"
                       R"({"ph":"M","pid":1,"tid":0,"name":"process_name","args":{"name":"Signalfire"}})");
        }
        time_ = std::max(entry.tick * 1'000'000 / ticks_per_second, time_ + spacing);
        const Slice slice{entry.seq, time_, track_of(entry.module)};
        write(fmt::format(R"({{"ph":"X","pid":1,"tid":{},"ts":{},"dur":{},"name":{},"cat":{},"args":{}}})", slice.track,
                          slice.time, slice_length, json_quoted(entry.event), json_quoted(event_class),
                          arguments(entry)));
        if (entry.cause) {
            draw_arrow(*entry.cause, slice);
        }
        slices_.push_back(slice);
    }

    /// Seq starts again.
    void begin_trace() { slices_.clear(); }

    void finish() { out_.write(tracks_.empty() ? "{\"traceEvents\":[]}\n" : "\n]}\n"); }

private:
    struct Slice {
        std::int64_t seq;
        std::int64_t time;
        std::size_t track;
    };

    std::size_t track_of(std::string_view module) {
        const auto [track, is_new] = tracks_.try_emplace(std::string(module), tracks_.size() + 1);
        if (is_new) {
            write(fmt::format(R"({{"ph":"M","pid":1,"tid":{},"name":"thread_name","args":{{"name":{}}}}})",
                              track->second, json_quoted(module)));
        }
        return track->second;
    }

    /// Each end of a flow binds to the slice that encloses its time.
    void draw_arrow(std::int64_t cause_seq, const Slice& effect) {
        const auto cause = std::ranges::lower_bound(slices_, cause_seq, {}, &Slice::seq);
        if (cause != slices_.end() && cause->seq == cause_seq) {
            const std::string flow = fmt::format(R"("name":"cause","cat":"cause","id":{},"pid":1)", ++arrows_);
            write(fmt::format(R"({{"ph":"s",{},"tid":{},"ts":{}}})", flow, cause->track, cause->time + 1));
            write(fmt::format(R"({{"ph":"f","bp":"e",{},"tid":{},"ts":{}}})", flow, effect.track, effect.time + 1));
        }
    }

    void write(std::string_view item) {
        out_.write(",\n");
        out_.write_json(item);
    }

    Output& out_;
    std::map<std::string, std::size_t> tracks_;
    std::deque<Slice> slices_;
    std::int64_t time_ = -spacing;
    std::int64_t arrows_ = 0;
};

} // namespace

Answer perfetto(const Request& request, Output& out, Complaints& complaints) {
    EntryReader reader(one_trace(request.traces.front(), complaints), complaints);
    ChromeTrace chrome(out);
    TraceHeader header;
    const TraceEntry* entry = reader.next();
    if (entry == nullptr) {
        return Answer::no;
    }
    for (; entry != nullptr; entry = reader.next()) {
        if (is_header(*entry)) {
            header = read_trace_header(*entry);
            chrome.begin_trace();
        }
        if (request.filter.passes(*entry)) {
            chrome.add(*entry, header.class_of(entry->event));
        }
    }
    chrome.finish();
    return Answer::yes;
}

} // namespace signalfire::analysis
