#include "tools/art/interface/interface.hpp"

#include <cmath>
#include <map>
#include <string_view>

namespace signalfire::art {
namespace {

constexpr int logo_width = 360;
constexpr int logo_height = 100;
constexpr int letter_top = 38;
constexpr int letter_height = 44;

/// A letter's contour. A hole is reached by a cut that is walked twice.
std::vector<Point> contour(char letter) {
    // clang-format off
    const std::map<char, std::vector<Point>> contours{
        {'S', {{7, 0}, {32, 0}, {32, 10}, {11, 10}, {11, 17}, {25, 17}, {32, 24}, {32, 37}, {25, 44}, {0, 44}, {0, 34},
               {21, 34}, {21, 27}, {7, 27}, {0, 20}, {0, 7}}},
        {'I', {{0, 0}, {12, 0}, {12, 44}, {0, 44}}},
        {'G', {{7, 0}, {33, 0}, {33, 10}, {11, 10}, {11, 34}, {22, 34}, {22, 27}, {16, 27}, {16, 18}, {33, 18},
               {33, 44}, {7, 44}, {0, 37}, {0, 7}}},
        {'N', {{0, 0}, {12, 0}, {24, 22}, {24, 0}, {35, 0}, {35, 44}, {23, 44}, {11, 22}, {11, 44}, {0, 44}}},
        {'A', {{9, 0}, {33, 0}, {33, 44}, {22, 44}, {22, 32}, {11, 32}, {11, 44}, {0, 44}, {0, 9}, {9, 0}, {14, 10},
               {11, 13}, {11, 22}, {22, 22}, {22, 10}, {14, 10}}},
        {'L', {{0, 0}, {11, 0}, {11, 34}, {28, 34}, {28, 44}, {0, 44}}},
        {'F', {{0, 0}, {31, 0}, {31, 10}, {11, 10}, {11, 18}, {26, 18}, {26, 28}, {11, 28}, {11, 44}, {0, 44}}},
        {'R', {{0, 0}, {26, 0}, {33, 7}, {33, 21}, {27, 27}, {34, 44}, {22, 44}, {16, 29}, {11, 29}, {11, 44}, {0, 44},
               {0, 0}, {11, 10}, {11, 19}, {22, 19}, {22, 10}, {11, 10}}},
        {'E', {{0, 0}, {31, 0}, {31, 10}, {11, 10}, {11, 17}, {26, 17}, {26, 27}, {11, 27}, {11, 34}, {31, 34},
               {31, 44}, {0, 44}}}};
    // clang-format on
    return contours.at(letter);
}

/// The word's shape, leaning forward.
Picture lettering(std::string_view word, int left) {
    Picture upright(logo_width, logo_height);
    for (const char letter : word) {
        int right = left;
        auto corners = contour(letter);
        for (Point& corner : corners) {
            corner = {corner.x + left, corner.y + letter_top};
            right = std::max(right, corner.x);
        }
        polygon(upright, corners, white);
        left = right + 4;
    }
    Picture leaning(logo_width, logo_height);
    each_pixel(leaning.bounds(),
               [&](int x, int y) { leaning.set(x, y, upright.at(x - (letter_top + letter_height - 1 - y) / 4, y)); });
    return leaning;
}

/// Fills a shape with `bands` from top to bottom and bevels it.
Picture polished(const Picture& shape, std::string_view bands, Colour shine) {
    Picture face(logo_width, logo_height);
    each_pixel({0, letter_top, logo_width, letter_height}, [&](int x, int y) {
        if (!shape.painted(x, y)) {
            return;
        }
        const Colour colour = tone(bands[y - letter_top]);
        const bool lit = !shape.painted(x, y - 1) || !shape.painted(x - 1, y);
        const bool dark = !shape.painted(x, y + 2) || !shape.painted(x + 2, y);
        face.set(x, y, lit ? shine : shifted(colour, dark ? -1 : 0));
    });
    return face;
}

Picture extruded(const Picture& face, Colour side) {
    Picture body(logo_width, logo_height);
    each_pixel(face.bounds(), [&](int x, int y) {
        for (int depth = 0; depth < 6 && face.painted(x, y); ++depth) {
            body.set(x + depth / 2, y + depth, side);
        }
    });
    body = outlined(outlined(body));
    blit(body, outlined(face));
    return body;
}

struct Tongue {
    int x;
    int height;
    int radius;
};

void paint_tongue(Picture& picture, Tongue tongue, double scale, Colour colour) {
    const double height = tongue.height * scale;
    for (int rise = 0; rise < height; ++rise) {
        const double along = rise / height;
        const double centre = tongue.x + rise * 0.3 + 3.5 * along * std::sin(rise * 0.2 + tongue.x);
        const double half = tongue.radius * scale * (1 - along) * (1 + 0.9 * along);
        const auto left = static_cast<int>(std::lround(centre - half));
        fill(picture, {left, letter_top + 6 - rise, static_cast<int>(std::lround(centre + half)) - left, 1}, colour);
    }
}

Picture flames() {
    constexpr std::array<Tongue, 9> tongues{{{232, 20, 9},
                                             {242, 30, 10},
                                             {255, 24, 9},
                                             {269, 44, 13},
                                             {284, 28, 9},
                                             {297, 38, 11},
                                             {311, 24, 10},
                                             {323, 33, 10},
                                             {331, 20, 8}}};
    Picture picture(logo_width, logo_height);
    for (std::size_t heat = 1; heat < fire.size(); ++heat) {
        for (const Tongue tongue : tongues) {
            paint_tongue(picture, tongue, 1.17 - 0.17 * static_cast<double>(heat), fire[heat]);
        }
    }
    picture = outlined(picture, fire[0]);
    for (const Point ember : {Point{240, 12}, {262, 7}, {297, 9}, {322, 6}, {346, 14}}) {
        line(picture, ember, {ember.x - 1, ember.y + 2}, fire[3]);
        picture.set(ember.x, ember.y, fire[5]);
    }
    return picture;
}

/// A lamp that dots the first I and sends out waves.
Picture beacon(Point lamp) {
    Picture picture(logo_width, logo_height);
    each_pixel({-30, -24, 60, 32}, [&](int x, int y) {
        const auto radius = static_cast<int>(std::hypot(x + 0.5, y + 0.5));
        const int wave = radius / 7;
        if (wave >= 1 && wave <= 3 && radius % 7 >= 2 && radius % 7 <= 4 && std::abs(x + 0.5) > -y * 0.9 &&
            std::abs(x + 0.5) > y * 3) {
            picture.set(lamp.x + x, lamp.y + y, azure[4 - wave]);
        }
    });
    ellipse(picture, {lamp.x - 5, lamp.y - 5, 10, 10}, azure[3]);
    ellipse(picture, {lamp.x - 4, lamp.y - 4, 7, 7}, white);
    return outlined(picture);
}

/// The title again, in Morse code.
Picture morse_rule() {
    Picture picture(logo_width, logo_height);
    int x = 12;
    for (const char mark : std::string_view("... .. --. -. .- .-.. ..-. .. .-. .")) {
        const int length = mark == '-' ? 15 : 5;
        if (mark != ' ') {
            fill(picture, {x + 1, 93, length, 2}, x < 205 ? azure[3] : fire[4]);
            fill(picture, {x, 95, length, 2}, x < 205 ? azure[1] : fire[2]);
        }
        x += mark == ' ' ? 6 : length + 3;
    }
    return outlined(picture);
}

} // namespace

Picture logo() {
    constexpr std::string_view chrome = "99999998988888887877777734455556566667677788";
    constexpr std::string_view ember = "xxxxxxxxwxwwwwwwwwwvwvvvvvvvvuvuuuuuuuututtt";
    static_assert(chrome.size() == letter_height && ember.size() == letter_height);
    Picture picture = flames();
    blit(picture, beacon({63, 26}));
    blit(picture, extruded(polished(lettering("SIGNAL", 10), chrome, white), azure[0]));
    blit(picture, extruded(polished(lettering("FIRE", 210), ember, fire[5]), fire[0]));
    blit(picture, morse_rule());
    return picture;
}

} // namespace signalfire::art
