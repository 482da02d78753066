#include "core/trace/lines.hpp"

#include "core/text/byte_order_mark.hpp"
#include "core/text/error.hpp"

#include <algorithm>

namespace signalfire {
namespace {

/// Small enough to stay in a core's cache while it is parsed.
constexpr std::size_t block_size = 256 << 10;

bool is_space(char letter) {
    return letter == ' ' || letter == '\t' || letter == '\r';
}

/// Any line may begin with a BOM, because files get joined.
std::string_view trimmed(std::string_view text) {
    text = without_byte_order_mark(text);
    while (!text.empty() && is_space(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && is_space(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

void make_room(std::string& storage, std::size_t size) {
    storage.resize(std::max(storage.size(), size + line_padding));
}

} // namespace

LineTooLong::LineTooLong()
    : std::runtime_error("the line is longer than the limit of " + std::to_string(longest_line / megabyte) + " MB") {}

std::optional<Line> LineSplitter::next() {
    while (!rest_.empty()) {
        const std::size_t end = rest_.find('\n');
        const bool unterminated = end == std::string_view::npos;
        const std::string_view text = trimmed(rest_.substr(0, end));
        rest_.remove_prefix(unterminated ? rest_.size() : end + 1);
        ++passed_;
        if (!text.empty()) {
            return Line{text, passed_, unterminated};
        }
    }
    return std::nullopt;
}

std::string_view BlockReader::next_finished(std::string& storage) {
    make_room(storage, unfinished_.size());
    std::size_t size = unfinished_.copy(storage.data(), unfinished_.size());
    while (true) {
        make_room(storage, size + block_size);
        const std::string_view fresh(&storage[size], source_.read({&storage[size], block_size}));
        if (!std::exchange(begun_, true)) {
            refuse_bare_returns(fresh);
        }
        if (size + std::min(fresh.find('\n'), fresh.size()) > longest_line) {
            throw LineTooLong();
        }
        if (fresh.empty()) {
            unfinished_.assign(storage, 0, size);
            return {};
        }
        if (const std::size_t last = fresh.rfind('\n'); last != std::string_view::npos) {
            unfinished_ = fresh.substr(last + 1);
            return {storage.data(), size + last + 1};
        }
        size += fresh.size();
    }
}

/// Such a file would pass for one long line of broken JSON.
void BlockReader::refuse_bare_returns(std::string_view start) const {
    const std::string_view first_line = trimmed(start.substr(0, start.find('\n')));
    if (first_line.find("}\r") != std::string_view::npos) {
        throw InputError(source_.name(), "its lines end in CR alone; save it with LF or CRLF");
    }
}

std::string_view BlockReader::next(std::string& storage) {
    const std::string_view finished = next_finished(storage);
    // The unfinished line is at the front of the storage already.
    return finished.empty() ? std::string_view(storage.data(), std::exchange(unfinished_, {}).size()) : finished;
}

std::optional<Line> LineReader::next() {
    try {
        auto line = lines_.next();
        while (!line) {
            const std::string_view block = blocks_.next(storage_);
            if (block.empty()) {
                break;
            }
            lines_ = LineSplitter(block, lines_.lines_passed());
            line = lines_.next();
        }
        return line;
    } catch (const LineTooLong& error) {
        throw InputError(blocks_.source().name() + ":" + std::to_string(lines_.lines_passed() + 1), error.what());
    }
}

} // namespace signalfire
