#include "core/text/error.hpp"
#include "core/text/messages.hpp"
#include "core/trace/entry_reader.hpp"
#include "core/trace/header.hpp"
#include "tools/trace/commands.hpp"
#include "tools/trace/inputs.hpp"
#include "tools/trace/readable.hpp"

#include <fmt/core.h>

#include <deque>

namespace signalfire::analysis {
namespace {

using Words = TraceHeader::Words;

/// One of the two traces, stopped at an event that is compared.
class Side {
public:
    Side(const std::string& path, std::size_t context, Complaints& complaints)
        : reader_(one_trace(path, complaints), complaints), context_(context), entry_(reader_.next()) {
        if (entry_ != nullptr && is_header(*entry_)) {
            header_ = read_trace_header(*entry_);
            entry_ = reader_.next();
        }
    }

    /// Goes on to the first line from here that is compared.
    void settle(bool by_checksum) {
        while (entry_ != nullptr && !(by_checksum ? entry_->event == "Checksum" : is_class("gameplay"))) {
            step();
        }
    }

    void step() {
        if (entry_->event == "Reset") {
            reset_tick_ = entry_->tick;
            seed_ = entry_->find("seed").value_or(EntryField{}).value;
        }
        if (!is_class("presentation")) {
            before_.emplace_back(entry_->line);
        }
        if (before_.size() > context_) {
            before_.pop_front();
        }
        entry_ = reader_.next();
    }

    /// Seq, cause and run do not count, and ticks count from the Reset.
    bool agrees_with(const Side& other) const {
        return entry_->event == other.entry_->event && entry_->module == other.entry_->module &&
               run_tick() == other.run_tick() && entry_->fields() == other.entry_->fields();
    }

    Words compared() const {
        Words words{{"event", std::string(entry_->event)},
                    {"module", std::string(entry_->module)},
                    {"ticks since the Reset", std::to_string(run_tick())}};
        for (const EntryField& field : entry_->fields()) {
            words.emplace(field.key, field.json());
        }
        return words;
    }

    Words rules() const {
        Words words = header_.config;
        words["seed"] = seed_;
        return words;
    }

    /// Reads to the end, so that all damage is told.
    std::string with_context(bool colour) {
        std::string text = "\n" + bold(printable(reader_.place()), colour) + "\n  " + readable_heading(colour);
        EntryParser parser;
        for (const std::string& line : before_) {
            text += "  " + readable(*parser.parse_copy(line), colour);
        }
        text += entry_ == nullptr ? "> the trace ends\n" : "> " + readable(*entry_, colour);
        for (std::size_t after = 0; (entry_ = reader_.next()) != nullptr;) {
            if (after < context_ && !is_class("presentation")) {
                text += "  " + readable(*entry_, colour);
                ++after;
            }
        }
        return text;
    }

    bool ended() const { return entry_ == nullptr; }
    bool trimmed() const { return header_.trimmed; }

private:
    bool is_class(std::string_view name) const { return header_.class_of(entry_->event) == name; }
    std::int64_t run_tick() const { return entry_->tick - reset_tick_; }

    EntryReader reader_;
    std::size_t context_;
    const TraceEntry* entry_;
    TraceHeader header_;
    std::deque<std::string> before_;
    std::int64_t reset_tick_ = 0;
    std::string seed_;
};

std::string differences(std::string_view title, Words a, Words b) {
    for (const auto& [key, value] : b) {
        a.emplace(key, "(none)");
    }
    std::string text;
    for (const auto& [key, value] : a) {
        if (const std::string& other = b.emplace(key, "(none)").first->second; other != value) {
            text += printable(fmt::format("  {}: {} against {}", key, value, other)) + "\n";
        }
    }
    return text.empty() ? "" : fmt::format("\n{}\n{}", title, text);
}

std::string parting(Side& a, Side& b, bool colour) {
    std::string text;
    if (!a.ended() && !b.ended() && a.compared()["event"] == b.compared()["event"]) {
        text += differences("The events differ in", a.compared(), b.compared());
    }
    text += differences("The rules differ in", a.rules(), b.rules());
    text += a.with_context(colour);
    return text + b.with_context(colour);
}

} // namespace

Answer diff(const Request& request, Output& out, Complaints& complaints) {
    if (request.traces[0] == "-" && request.traces[1] == "-") {
        throw InputError("only one of the two traces can come from standard input");
    }
    Side a(request.traces[0], request.context, complaints);
    Side b(request.traces[1], request.context, complaints);
    // A trimmed trace has nothing else left of its gameplay.
    const bool by_checksum = a.trimmed() || b.trimmed();
    for (std::int64_t same = 0;; ++same) {
        a.settle(by_checksum);
        b.settle(by_checksum);
        if (a.ended() || b.ended() || !a.agrees_with(b)) {
            const bool equal = a.ended() && b.ended();
            const std::string amount = counted(same, by_checksum ? "checksum" : "gameplay event");
            out.write(equal ? "The traces agree on " + amount + ".\n"
                            : "The traces part after " + amount + ".\n" + parting(a, b, out.wants_colour()));
            return equal ? Answer::yes : Answer::no;
        }
        a.step();
        b.step();
    }
}

} // namespace signalfire::analysis
