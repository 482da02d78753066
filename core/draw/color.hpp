// Color: eight bits a channel, with straight alpha.
#pragma once

#include <cstdint>

namespace signalfire {

struct Color {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;
    std::uint8_t alpha = 255;

    /// From 0xRRGGBB.
    static constexpr Color rgb(std::uint32_t hex) {
        return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
                static_cast<std::uint8_t>(hex)};
    }
    constexpr Color with_alpha(int value) const { return {red, green, blue, static_cast<std::uint8_t>(value)}; }

    friend constexpr bool operator==(Color, Color) = default;
};

} // namespace signalfire
