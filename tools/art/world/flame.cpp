#include "tools/art/world/flame.hpp"

#include <cmath>
#include <numbers>

namespace signalfire::art {
namespace {

/// In shares of the picture.
struct Tongue {
    double centre;
    double height;
    double radius;
};

/// 1 at the heart of the tongue, and 0 or less outside it.
double heat_in(const Tongue& tongue, double across, double rise, double phase) {
    const double turn = 2 * std::numbers::pi * (phase + tongue.centre * 1.7);
    const double along = rise / (tongue.height * (0.9 + 0.1 * std::sin(turn)));
    if (along >= 1) {
        return 0;
    }
    const double sway = 0.09 * along * std::sin(along * 6 - turn);
    const double half = tongue.radius * (1 - along) * (1 + 1.5 * along);
    return (1 - std::abs(across - tongue.centre - sway) / half) * (1 - 0.8 * along) * tongue.height;
}

} // namespace

Picture flame(int width, int height, double phase) {
    constexpr std::array<Tongue, 3> tongues{{{0.5, 1, 0.34}, {0.22, 0.62, 0.17}, {0.78, 0.7, 0.17}}};
    Picture picture(width, height);
    each_pixel(picture.bounds(), [&](int x, int y) {
        double heat = 0;
        for (const Tongue& tongue : tongues) {
            heat = std::max(heat, heat_in(tongue, (x + 0.5) / width, 1 - (y + 0.5) / height, phase));
        }
        if (heat > 0) {
            picture.set(x, y, fire[std::min(fire.size() - 1, 2 + static_cast<std::size_t>(heat * 6))]);
        }
    });
    return picture;
}

} // namespace signalfire::art
