#include "tools/art/palette.hpp"

#include <algorithm>

namespace signalfire::art {
namespace {

struct LetteredRamp {
    std::string_view letters;
    Ramp colours;
};

constexpr std::array<LetteredRamp, 12> ramps{{{"0123456789", night},
                                              {"abcde", stone},
                                              {"fghij", olive},
                                              {"klmnop", earth},
                                              {"qr", skin},
                                              {"stuvwx", fire},
                                              {"ABCD", azure},
                                              {"EFGH", teal},
                                              {"IJKLM", dusk},
                                              {"NOP", violet},
                                              {"QR", pink},
                                              {"ST", lime}}};

} // namespace

std::optional<Colour> colour_of(char letter) {
    if (letter == '.') {
        return clear;
    }
    for (const auto& ramp : ramps) {
        if (const auto index = ramp.letters.find(letter); index != std::string_view::npos) {
            return ramp.colours[index];
        }
    }
    return std::nullopt;
}

Colour tone(char letter) {
    return colour_of(letter).value();
}

Colour tone(std::string_view letters, int index) {
    return tone(letters[std::clamp(index, 0, static_cast<int>(letters.size()) - 1)]);
}

Colour shifted(Colour colour, int steps) {
    for (const auto& ramp : ramps) {
        if (const auto found = std::ranges::find(ramp.colours, colour); found != ramp.colours.end()) {
            const auto index = found - ramp.colours.begin() + steps;
            return index < 0 ? ink : ramp.colours[std::min(index, std::ssize(ramp.colours) - 1)];
        }
    }
    return colour;
}

} // namespace signalfire::art
