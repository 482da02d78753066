// Name: a short identifier held by value, so that events and state copy and compare without allocating.
#pragma once

#include "core/text/error.hpp"

#include <array>
#include <cstring>
#include <string_view>

namespace signalfire {

class Name {
public:
    static constexpr std::size_t longest = 23;

    constexpr Name() = default;

    template <std::size_t Size>
    constexpr Name(const char (&literal)[Size]) // NOLINT(modernize-avoid-c-arrays): the type of a literal
        : Name(std::string_view(literal, Size - 1)) {
        static_assert(Size - 1 <= longest, "a Name holds at most 23 bytes");
    }

    /// Throws InputError if `text` is too long.
    constexpr explicit Name(std::string_view text) : size_(static_cast<unsigned char>(text.size())) {
        if (text.size() > longest) {
            throw InputError("the name '" + std::string(text) + "' is longer than 23 bytes");
        }
        text.copy(letters_.data(), text.size());
    }

    constexpr std::string_view view() const { return {letters_.data(), size_}; }
    std::string string() const { return std::string(view()); }
    constexpr bool empty() const { return size_ == 0; }

    friend bool operator==(const Name& a, const Name& b) { return std::memcmp(&a, &b, sizeof(Name)) == 0; }
    friend constexpr auto operator<=>(const Name& a, const Name& b) { return a.view() <=> b.view(); }

private:
    std::array<char, longest> letters_{};
    unsigned char size_ = 0;
};

} // namespace signalfire
