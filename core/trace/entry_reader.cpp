#include "core/trace/entry_reader.hpp"

namespace signalfire {

EntryReader::EntryReader(const std::filesystem::path& file, Complaints& complaints)
    : blocks_(file), name_(blocks_.source().name()), flaws_(name_, complaints) {}

const TraceEntry* EntryReader::next() {
    skipped_damage_ = false;
    while (!finished_) {
        while (const auto line = lines_.next()) {
            if (const TraceEntry* entry = parser_.parse(line->text)) {
                flaws_.sound_line(line->number);
                return entry;
            }
            flaws_.add(Flaw(*line, parser_.flaw()));
            skipped_damage_ = true;
        }
        const std::string_view block = flaws_.read([this] { return next_block(); });
        lines_ = LineSplitter(block, lines_.lines_passed());
        if (block.empty()) {
            flaws_.finish(lines_.lines_passed(), blocks_.source().cut_short());
            finished_ = true;
        }
    }
    return nullptr;
}

std::string_view EntryReader::next_block() {
    while (wait_) {
        if (const std::string_view block = blocks_.next_finished(storage_); !block.empty()) {
            return block;
        }
        if (!wait_()) {
            wait_ = nullptr;
        }
    }
    return blocks_.next(storage_);
}

} // namespace signalfire
