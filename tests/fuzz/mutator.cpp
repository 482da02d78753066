#include "tests/fuzz/mutator.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace signalfire::fuzz {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_";

/// From one of these to the next is a line, a member of JSON, an attribute, or an element.
constexpr std::string_view separators = "\n\n,, <{";

/// The edges of the limits and of the types that hold numbers.
constexpr std::array edges{"0",
                           "1",
                           "-1",
                           "0.01",
                           "0.5",
                           "255",
                           "4096",
                           "9999",
                           "65535",
                           "99999",
                           "-99999",
                           "524288",
                           "268435455",
                           "999999999",
                           "-999999999",
                           "2147483647",
                           "-2147483648",
                           "3758096385",
                           "4294967295",
                           "999999999999",
                           "9007199254740991",
                           "9223372036854775807",
                           "-9223372036854775808",
                           "1e-300",
                           "1e300",
                           "null"};

constexpr std::array odd_words{
    "", "\\u001b", "\\u0000", "&#27;", "é", "../x", "a_name_of_23_characters", "a_name_of_more_than_23_characters"};

struct Piece {
    std::size_t start;
    std::size_t size;
};

const auto& any_of(const auto& choices, Random& random) {
    return choices[random.below(choices.size())];
}

/// A whole stretch of bytes out of `alphabet`. Empty, at the end, if none follows the place that is drawn.
Piece any_token(std::string_view text, std::string_view alphabet, Random& random) {
    const std::size_t inside = text.find_first_of(alphabet, random.below(text.size() + 1));
    if (inside == std::string_view::npos) {
        return {text.size(), 0};
    }
    const std::size_t start = text.find_last_not_of(alphabet, inside) + 1;
    return {start, std::min(text.find_first_not_of(alphabet, inside), text.size()) - start};
}

/// From one `separator` up to one of the next few.
Piece any_piece(std::string_view text, char separator, Random& random) {
    const std::size_t start = std::min(text.find(separator, random.below(text.size() + 1)), text.size());
    std::size_t end = start;
    do {
        end = std::min(text.find(separator, end + 1), text.size());
    } while (random.one_in(3));
    return {start, end - start};
}

std::string other_number(const std::string& old, Random& random) {
    if (random.one_in(2)) {
        return any_of(edges, random);
    }
    const long long value = std::stoll("0" + old.substr(0, 9));
    return std::to_string(random.one_in(2) ? value + random.between(-3, 3) : value * random.between(-2, 20) / 2);
}

} // namespace

Mutator::Mutator(std::vector<std::string> samples) : samples_(std::move(samples)) {
    std::set<std::string> words;
    for (const std::string& sample : samples_) {
        for (std::size_t start = sample.find_first_of(letters); start != std::string::npos;) {
            const std::size_t end = sample.find_first_not_of(letters, start);
            words.insert(sample.substr(start, end - start));
            start = sample.find_first_of(letters, end);
        }
    }
    words_.assign(words.begin(), words.end());
}

std::string Mutator::changed(std::string text, Random& random) const {
    if (random.one_in(2)) {
        const auto [start, size] = any_token(text, digits, random);
        return text.replace(start, size, other_number(text.substr(start, size), random));
    }
    if (random.one_in(3)) {
        const auto [start, size] = any_token(text, letters, random);
        return text.replace(start, size, random.one_in(4) ? any_of(odd_words, random) : any_of(words_, random));
    }
    const char separator = any_of(separators, random);
    const Piece place = any_piece(text, separator, random);
    if (random.one_in(3)) {
        return text.erase(place.start, place.size);
    }
    const std::string source = random.one_in(2) ? text : any_of(samples_, random);
    const Piece piece = random.one_in(3) && source == text ? place : any_piece(source, separator, random);
    return text.insert(place.start, source, piece.start, piece.size);
}

} // namespace signalfire::fuzz
