#include "core/text/error.hpp"
#include "core/text/messages.hpp"
#include "core/trace/entry_reader.hpp"
#include "core/trace/header.hpp"
#include "tools/trace/commands.hpp"
#include "tools/trace/inputs.hpp"
#include "tools/trace/readable.hpp"
#include "tools/trace/scanner.hpp"

#include <set>
#include <thread>

namespace signalfire::analysis {
namespace fs = std::filesystem;
namespace {

class Listing {
public:
    Listing(const Request& request, Output& out) : request_(request), out_(out), colour_(out.wants_colour()) {}

    void begin(const fs::path& trace) {
        const bool several = request_.traces.size() > 1 || request_.traces.front() != trace;
        heading_ = (several ? "\n" + printable(trace.string()) + "\n" : "") + readable_heading(colour_);
    }

    void append(std::string& text, const TraceEntry& entry) const {
        if (!request_.filter.passes(entry)) {
            return;
        }
        if (request_.json) {
            text.append(entry.line) += '\n';
        } else {
            append_readable(text, entry, colour_);
        }
    }

    void print(std::string_view text) {
        any_shown_ = any_shown_ || !text.empty();
        if (request_.json) {
            out_.write_json(text);
        } else if (!text.empty()) {
            out_.write(std::exchange(heading_, ""));
            out_.write(text);
        }
    }

    Delivery digest(Block& block) {
        std::string text;
        TraceHeader header;
        while (const TraceEntry* entry = block.next()) {
            append(text, *entry);
            if (is_header(*entry)) {
                header = read_trace_header(*entry);
            }
        }
        return [this, text = std::move(text), header = std::move(header)] {
            for (const auto& [event, description] : header.events) {
                described_.insert(event);
            }
            print(text);
            out_.flush();
            return !out_.reader_has_left();
        };
    }

    /// Silence would pass for an answer, when its cause may be a slip in a filter.
    void point_out_silence(const Complaints& complaints) const {
        if (any_shown_ || complaints.any_damage()) {
            return;
        }
        complaints.notice("no event passes the filters");
        for (const std::string& event : request_.filter.events) {
            if (!described_.empty() && !described_.contains(event)) {
                const std::vector known(described_.begin(), described_.end());
                complaints.notice("no event is called '" + event + "'" + did_you_mean(event, known));
            }
        }
    }

private:
    const Request& request_;
    Output& out_;
    bool colour_;
    std::string heading_;
    std::set<std::string> described_;
    bool any_shown_ = false;
};

/// Returns true if a new game has begun the file again. The game removes an automatic trace once it is compressed.
bool follow(const fs::path& trace, Listing& listing, Output& out, Complaints& complaints) {
    constexpr std::chrono::milliseconds pause(30);
    EntryReader reader(trace, complaints);
    std::uintmax_t size = 0;
    bool begun_again = false;
    bool gone = !is_plain_file(trace);
    reader.follow([&] {
        const bool was_gone = gone;
        std::this_thread::sleep_for(pause);
        std::error_code missing;
        const std::uintmax_t size_before = std::exchange(size, fs::file_size(trace, missing));
        gone = gone || missing;
        begun_again = !gone && size < size_before;
        return !was_gone && !begun_again && !out.reader_has_left();
    });
    listing.begin(trace);
    while (const TraceEntry* entry = reader.next()) {
        std::string text;
        listing.append(text, *entry);
        listing.print(text);
        out.flush();
        if (!text.empty() && out.reader_has_left()) {
            return false;
        }
    }
    return begun_again;
}

} // namespace

Answer show(const Request& request, Output& out, Complaints& complaints) {
    Listing listing(request, out);
    if (request.follow) {
        if (request.traces.size() > 1) {
            throw InputError("--follow", "give one trace, or one folder");
        }
        const fs::path trace = one_trace(request.traces.front(), complaints);
        while (follow(trace, listing, out, complaints)) {
            complaints.notice(trace.string() + ": a new game has begun this file again");
        }
        return Answer::yes;
    }
    Scanner scanner;
    for_each_trace(request.traces, complaints, [&](const fs::path& trace) {
        if (!out.reader_has_left()) {
            listing.begin(trace);
            scanner.scan(trace, complaints, [&](Block& block) { return listing.digest(block); });
        }
    });
    if (!out.reader_has_left()) {
        listing.point_out_silence(complaints);
    }
    return Answer::yes;
}

} // namespace signalfire::analysis
