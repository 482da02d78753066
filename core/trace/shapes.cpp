#include "core/trace/shapes.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace signalfire {
namespace {

constexpr std::size_t most_shapes = 8192;

/// Sixteen bytes at once, on any processor that g++ and clang++ know.
using Bytes = signed char __attribute__((vector_size(16)));

Bytes load(const char* from) {
    Bytes bytes;
    std::memcpy(&bytes, from, sizeof bytes);
    return bytes;
}

/// Turns digits into 1, but for a leading 0: JSON forbids more digits after that, so it is part of the shape.
Bytes without_digits(const char* text) {
    const Bytes here = load(text);
    const Bytes before = load(text - 1);
    const Bytes follows_digit = (before >= '0') & (before <= '9');
    const Bytes blanked = (here <= '9') & ((here >= '1') | ((here == '0') & follows_digit));
    return (here & ~blanked) | (blanked & '1');
}

bool skip(std::string_view& text, std::string_view expected) {
    const bool found =
        text.size() >= expected.size() && std::memcmp(text.data(), expected.data(), expected.size()) == 0;
    text.remove_prefix(found ? expected.size() : 0);
    return found;
}

bool read_counter(std::string_view& text, std::int64_t& value) {
    const std::size_t most = std::min(counter_digits, text.size());
    std::size_t digits = 0;
    std::int64_t sum = 0;
    for (; digits < most && text[digits] >= '0' && text[digits] <= '9'; ++digits) {
        sum = sum * 10 + (text[digits] - '0');
    }
    const bool well_formed = digits == 1 || (digits > 1 && text.front() != '0');
    text.remove_prefix(digits);
    value = sum;
    return well_formed;
}

bool needs_no_escape(char letter) {
    return letter >= ' ' && letter <= '~' && letter != '\\';
}

/// Other digits could overflow a long number or an exponent, or spoil an escape.
bool any_digits_would_do(std::string_view rest, const LineLayout& layout) {
    constexpr std::size_t digits_that_always_fit = 18;
    return rest.find('\\') == std::string_view::npos && std::ranges::all_of(layout.own, [&](const FieldPlace& place) {
               const std::string_view value = place.in(rest.data()).value;
               const bool has_digits = value.find_first_of("0123456789") != std::string_view::npos;
               return !has_digits || place.type == JsonType::string ||
                      (place.type == JsonType::integer && value.size() <= digits_that_always_fit);
           });
}

} // namespace

void LineLayout::apply(const char* values, TraceEntry& entry) const {
    entry.event = event.in(values).value;
    entry.module = module.in(values).value;
    entry.cause.reset();
    if (cause.type == JsonType::integer) {
        entry.cause = whole_number(cause.in(values).value);
    }
    entry.places = own;
    entry.values = values;
}

bool ShapeMemory::recall(std::string_view line, TraceEntry& entry) {
    rest_ = {};
    if (!read_opening(line, entry) || line.size() > longest_shape) {
        return false;
    }
    rest_ = line;
    take_shape();
    const auto known = known_.find(hash_);
    if (known == known_.end() || known->second.shape != std::string_view(shape_.data(), rest_.size())) {
        return false;
    }
    known->second.layout.apply(rest_.data(), entry);
    return true;
}

void ShapeMemory::learn(std::string_view rest, const LineLayout& layout) {
    if (rest != rest_ || !any_digits_would_do(rest, layout)) {
        return;
    }
    if (known_.size() >= most_shapes) {
        known_.clear();
    }
    known_[hash_] = {std::string(shape_.data(), rest.size()), layout};
}

/// The opening is kept out of the shape, or each run would have shapes of its own.
bool ShapeMemory::read_opening(std::string_view& line, TraceEntry& entry) {
    if (!(skip(line, R"({"seq":)") && read_counter(line, entry.seq) && skip(line, R"(,"tick":)") &&
          read_counter(line, entry.tick) && skip(line, R"(,"run":")"))) {
        return false;
    }
    if (run_.empty() || !line.starts_with(run_)) {
        const std::size_t quote = line.find('"');
        if (quote == std::string_view::npos || !std::ranges::all_of(line.substr(0, quote), needs_no_escape)) {
            return false;
        }
        run_ = line.substr(0, quote + 1);
    }
    entry.run = line.substr(0, run_.size() - 1);
    line.remove_prefix(run_.size());
    return true;
}

void ShapeMemory::take_shape() {
    constexpr Bytes lanes{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    constexpr std::uint64_t mixer = 0x9e3779b97f4a7c15;
    const std::string_view rest = rest_;
    std::uint64_t hash = 0;
    for (std::size_t at = 0; at < rest.size(); at += sizeof(Bytes)) {
        const auto left = static_cast<signed char>(std::min(rest.size() - at, sizeof(Bytes)));
        const Bytes piece = without_digits(rest.data() + at) & (lanes < left);
        std::memcpy(&shape_[at], &piece, sizeof piece);
        const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(piece);
        hash = std::rotl(hash, 23) + (halves[0] ^ std::rotl(halves[1] * mixer, 32)) * mixer;
    }
    hash_ = hash;
}

} // namespace signalfire
