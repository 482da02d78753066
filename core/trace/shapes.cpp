#include "core/trace/shapes.hpp"

#include "core/text/json.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

namespace signalfire {
namespace {

constexpr std::size_t most_shapes = 8192;

/// Sixteen bytes at once, on any processor that g++ and clang++ know.
using Bytes = signed char __attribute__((vector_size(16)));
using Words = std::uint64_t __attribute__((vector_size(16)));

Bytes load(const char* from) {
    Bytes bytes;
    std::memcpy(&bytes, from, sizeof bytes);
    return bytes;
}

/// Shifts the digits to the bottom of the range, where one comparison finds them.
Bytes digits_in(Bytes bytes) {
    using Wrapping = unsigned char __attribute__((vector_size(sizeof(Bytes))));
    return std::bit_cast<Bytes>(std::bit_cast<Wrapping>(bytes) + (128 - '0')) < -128 + 10;
}

/// Turns digits into 1, but for a leading 0: JSON forbids more digits after that, so it is part of the shape.
Bytes without_digits(const char* text) {
    const Bytes here = load(text);
    const Bytes blanked = digits_in(here) & ~((here == '0') & ~digits_in(load(text - 1)));
    return (here & ~blanked) | (blanked & '1');
}

inline bool skip(std::string_view& text, std::string_view expected) {
    const bool found =
        text.size() >= expected.size() && std::memcmp(text.data(), expected.data(), expected.size()) == 0;
    text.remove_prefix(found ? expected.size() : 0);
    return found;
}

inline bool read_counter(std::string_view& text, std::int64_t& value) {
    const char* digit = text.data();
    std::int64_t sum = 0;
    const char* end = digit + std::min(counter_digits, text.size());
    for (; digit != end && *digit >= '0' && *digit <= '9'; ++digit) {
        sum = sum * 10 + (*digit - '0');
    }
    const auto digits = static_cast<std::size_t>(digit - text.data());
    const bool well_formed = digits == 1 || (digits > 1 && text.front() != '0');
    text.remove_prefix(digits);
    value = sum;
    return well_formed;
}

/// Other digits could overflow an exponent or a long number, or not survive its rounding.
bool any_digits_would_do(const EntryField& field) {
    constexpr std::size_t digits_that_survive = 15;
    const auto digits = std::ranges::count_if(field.value, [](char c) { return c >= '0' && c <= '9'; });
    const bool is_decimal = field.type == JsonType::number && field.value.find('e') == std::string_view::npos;
    return digits == 0 || field.type == JsonType::string ||
           ((field.type == JsonType::integer || is_decimal) && std::cmp_less_equal(digits, digits_that_survive));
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

[[gnu::flatten]] bool ShapeMemory::recall(std::string_view line, TraceEntry& entry) {
    rest_ = {};
    if (!read_opening(line, entry) || line.size() < sizeof(Bytes) || line.size() > longest_shape) {
        return false;
    }
    rest_ = line;
    take_shape();
    const auto found = known_.find(hash_);
    if (found == known_.end() || !has_shape(found->second)) {
        return false;
    }
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the layout holds the sizes
    found->second.layout.apply(line.data(), entry);
    return true;
}

void ShapeMemory::learn(std::string_view rest, const LineLayout& layout) {
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the place holds the sizes
    const auto is_safe = [&](const FieldPlace& place) { return any_digits_would_do(place.in(rest.data())); };
    if (rest != rest_ || rest.find('\\') != std::string_view::npos || !std::ranges::all_of(layout.own, is_safe)) {
        return;
    }
    if (known_.size() >= most_shapes) {
        known_.clear();
    }
    const std::size_t whole_pieces = (rest.size() + sizeof(Bytes) - 1) / sizeof(Bytes) * sizeof(Bytes);
    Known& known = known_[hash_] = {rest.size(), std::string(shape_.data(), whole_pieces), layout, {}};
    for (const FieldPlace& place : layout.own) {
        if (place.type == JsonType::number) {
            known.fraction_ends.push_back(place.value_at + place.value_size - 1);
        }
    }
}

/// The opening is kept out of the shape, or each run would have shapes of its own.
bool ShapeMemory::read_opening(std::string_view& line, TraceEntry& entry) {
    if (!(skip(line, R"({"seq":)") && read_counter(line, entry.seq) && skip(line, R"(,"tick":)") &&
          read_counter(line, entry.tick) && skip(line, R"(,"run":")"))) {
        return false;
    }
    if (run_.empty() || !same_word(line.substr(0, run_.size()), run_)) {
        const std::size_t quote = line.find('"');
        if (quote == std::string_view::npos || !std::ranges::all_of(line.substr(0, quote), stands_for_itself)) {
            return false;
        }
        run_ = line.substr(0, quote + 1);
    }
    entry.run = line.substr(0, run_.size() - 1);
    line.remove_prefix(run_.size());
    return true;
}

/// The hash is Fletcher's two sums, which add next to nothing to the loop. A clash costs only time.
void ShapeMemory::take_shape() {
    const char* text = rest_.data();
    const std::size_t last = rest_.size() - sizeof(Bytes);
    Words sum{};
    Words sum_of_sums{};
    const auto take = [&](std::size_t from, std::size_t to) {
        const Bytes piece = without_digits(text + from);
        std::memcpy(&shape_[to], &piece, sizeof piece);
        sum += std::bit_cast<Words>(piece);
        sum_of_sums += sum;
    };
    std::size_t at = 0;
    for (; at < last; at += sizeof(Bytes)) {
        take(at, at);
    }
    take(last, at);
    constexpr std::uint64_t mixer = 0x9e3779b97f4a7c15;
    hash_ = sum[0] + std::rotl(sum[1] * mixer, 17) + std::rotl(sum_of_sums[0] * mixer, 31) +
            std::rotl(sum_of_sums[1] * mixer, 47);
}

bool ShapeMemory::has_shape(const Known& known) const {
    if (known.size != rest_.size()) {
        return false;
    }
    Bytes difference{};
    for (std::size_t at = 0; at < known.size; at += sizeof(Bytes)) {
        difference |= load(&shape_[at]) ^ load(&known.shape[at]);
    }
    const auto halves = std::bit_cast<Words>(difference);
    // 1.50 is 1.5, and 1.0 is a whole number.
    return (halves[0] | halves[1]) == 0 &&
           std::ranges::none_of(known.fraction_ends, [&](std::uint32_t at) { return rest_[at] == '0'; });
}

} // namespace signalfire
