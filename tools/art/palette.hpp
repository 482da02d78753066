// The game's one palette: hue-shifted ramps from dark to light, and the letters that pixel grids use for them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace signalfire::art {

struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 0;

    bool operator==(const Colour&) const = default;
};

constexpr Colour rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8), static_cast<std::uint8_t>(hex),
            255};
}

constexpr Colour with_alpha(Colour colour, int alpha) {
    return {colour.red, colour.green, colour.blue, static_cast<std::uint8_t>(alpha)};
}

/// Colours from dark to light.
using Ramp = std::span<const Colour>;

// Each ramp's comment gives its letters, then its uses.

/// 0123456789: outlines, night skies, steel, white.
inline constexpr std::array night{rgb(0x0b0a18), rgb(0x14152b), rgb(0x1d2240), rgb(0x283257), rgb(0x364673),
                                  rgb(0x4c6394), rgb(0x7189b8), rgb(0xa5bbdb), rgb(0xd9e6f2), rgb(0xffffff)};
/// abcde: rock, concrete, gunmetal, smoke.
inline constexpr std::array stone{rgb(0x2b2833), rgb(0x423e4a), rgb(0x5f5a66), rgb(0x857f87), rgb(0xb3adad)};
/// fghij: grass, canvas, green uniforms.
inline constexpr std::array olive{rgb(0x1a2a24), rgb(0x2c4430), rgb(0x4a6638), rgb(0x748c45), rgb(0xaebb62)};
/// klmnop: soil, timber, leather, khaki.
inline constexpr std::array earth{rgb(0x24171f), rgb(0x3d2529), rgb(0x5e3a30),
                                  rgb(0x87573a), rgb(0xb5804d), rgb(0xdcb078)};
/// qr: faces and hands.
inline constexpr std::array skin{rgb(0xc97b5e), rgb(0xf2b88f)};
/// stuvwx: flame, drums, the hero's warm colours.
inline constexpr std::array fire{rgb(0x5c1a2e), rgb(0x9c2433), rgb(0xd9432f),
                                 rgb(0xf57d2c), rgb(0xffb83d), rgb(0xffee8c)};
/// ABCD: blue uniforms, the player's shots.
inline constexpr std::array azure{rgb(0x1f3f7a), rgb(0x2e66b8), rgb(0x45a3e8), rgb(0x8fe3ff)};
/// EFGH: pines, painted pipes, crystals.
inline constexpr std::array teal{rgb(0x12303a), rgb(0x1b4f55), rgb(0x2a7d78), rgb(0x4fbfa0)};
/// IJKLM: smog at dusk.
inline constexpr std::array dusk{rgb(0x1e1228), rgb(0x351a38), rgb(0x552647), rgb(0x803650), rgb(0xb5504f)};
/// NOP: crystals, splitters.
inline constexpr std::array violet{rgb(0x45307f), rgb(0x7a4fc4), rgb(0xb98cf0)};
/// QR: enemies' shots, and nothing in the scenery.
inline constexpr std::array pink{rgb(0xff3d6e), rgb(0xffa3bd)};
/// ST: green lamps and keycards.
inline constexpr std::array lime{rgb(0x2fb84f), rgb(0x9cf27a)};

inline constexpr Colour clear{};
inline constexpr Colour ink = night.front();
inline constexpr Colour white = night.back();

/// The colour of a grid letter; '.' is clear.
std::optional<Colour> colour_of(char letter);
/// The same, for a letter that is known to be one.
Colour tone(char letter);
/// The letter at `index`, or the nearest end of `letters`.
Colour tone(std::string_view letters, int index);

/// The colour `steps` lighter (or darker, if negative) on its own ramp. Below a ramp's dark end lies ink.
Colour shifted(Colour colour, int steps);

} // namespace signalfire::art
