// A hash of text that is the same on every compiler and processor (FNV-1a).
#pragma once

#include <cstdint>
#include <string_view>

namespace signalfire {

inline constexpr std::uint64_t empty_hash = 0xcbf29ce484222325;

/// Pass an earlier result as `so_far` to hash several pieces as one.
constexpr std::uint64_t stable_hash(std::string_view text, std::uint64_t so_far = empty_hash) {
    for (const char letter : text) {
        so_far = (so_far ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
    }
    return so_far;
}

} // namespace signalfire
