#include "tools/trace/scanner.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

namespace signalfire::analysis {
namespace {

/// One thread reads at a time, and cannot feed more than this many.
constexpr unsigned most_threads = 16;

/// How far the threads may run ahead of a slow block. It bounds the memory.
constexpr std::size_t most_blocks_waiting = 32;

class Pass {
public:
    Pass(const std::filesystem::path& file, Complaints& complaints, const Digest& digest)
        : blocks_(file), flaws_(blocks_.source().name(), complaints), digest_(digest) {}

    void work(EntryParser& parser) {
        try {
            digest_blocks(parser);
        } catch (...) {
            const std::lock_guard lock(delivering_);
            failure_ = std::current_exception();
            stopped_ = true;
            room_.notify_all();
        }
    }

    void finish() {
        if (failure_) {
            std::rethrow_exception(failure_);
        }
        if (!stopped_) {
            flaws_.finish(lines_, blocks_.source().cut_short());
        }
    }

private:
    struct Digested {
        Delivery delivery;
        Block::Findings findings;
    };

    void digest_blocks(EntryParser& parser) {
        std::string storage;
        while (!stopped_) {
            std::unique_lock lock(reading_);
            const std::string_view text = ended_ ? "" : flaws_.read([&] { return blocks_.next(storage); });
            ended_ = text.empty();
            if (ended_) {
                return;
            }
            const std::size_t index = blocks_read_++;
            lock.unlock();
            Block block(text, parser);
            Delivery delivery = digest_(block);
            hand_in(index, {std::move(delivery), block.take_findings()});
        }
    }

    void hand_in(std::size_t index, Digested digested) {
        std::unique_lock lock(delivering_);
        waiting_.emplace(index, std::move(digested));
        while (!stopped_ && !waiting_.empty() && waiting_.begin()->first == blocks_delivered_) {
            deliver(waiting_.extract(waiting_.begin()).mapped());
        }
        room_.notify_all();
        room_.wait(lock, [&] { return stopped_ || waiting_.size() < most_blocks_waiting; });
    }

    void deliver(Digested& digested) {
        for (Flaw& flaw : digested.findings.flaws) {
            flaw.line += lines_;
            flaws_.add(std::move(flaw));
        }
        if (digested.findings.last_sound_line > 0) {
            flaws_.sound_line(lines_ + digested.findings.last_sound_line);
        }
        lines_ += digested.findings.lines;
        ++blocks_delivered_;
        stopped_ = !digested.delivery();
    }

    std::mutex reading_;
    BlockReader blocks_;
    std::size_t blocks_read_ = 0;
    bool ended_ = false;

    std::mutex delivering_;
    std::condition_variable room_;
    std::map<std::size_t, Digested> waiting_;
    std::size_t blocks_delivered_ = 0;
    std::size_t lines_ = 0;
    std::exception_ptr failure_;

    FileFlaws flaws_;
    const Digest& digest_;
    std::atomic<bool> stopped_ = false;
};

} // namespace

const TraceEntry* Block::next() {
    while (const auto line = lines_.next()) {
        if (const TraceEntry* entry = parser_.parse(line->text)) {
            findings_.last_sound_line = line->number;
            return entry;
        }
        findings_.flaws.emplace_back(*line, parser_.flaw());
    }
    return nullptr;
}

Block::Findings Block::take_findings() {
    findings_.lines = lines_.lines_passed();
    return std::move(findings_);
}

Scanner::Scanner() : parsers_(std::clamp(std::thread::hardware_concurrency(), 1U, most_threads)) {}

void Scanner::scan(const std::filesystem::path& file, Complaints& complaints, const Digest& digest) {
    Pass pass(file, complaints, digest);
    std::vector<std::jthread> threads;
    for (EntryParser& parser : std::span(parsers_).subspan(1)) {
        threads.emplace_back([&pass, own = &parser] { pass.work(*own); });
    }
    pass.work(parsers_.front());
    threads.clear();
    pass.finish();
}

} // namespace signalfire::analysis
