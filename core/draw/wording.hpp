// Times and names as the screen shows them.
#pragma once

#include "core/text/name.hpp"
#include "core/world/time.hpp"

#include <algorithm>

namespace signalfire {

/// "3:07".
inline std::string clock_text(Ticks time) {
    const int seconds = time.count / ticks_per_second;
    return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60);
}

/// "blue soldier", from blue_soldier.
inline std::string spoken(Name name) {
    std::string words = name.string();
    std::ranges::replace(words, '_', ' ');
    return words;
}

inline std::string capitals(std::string text) {
    for (char& letter : text) {
        letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    }
    return text;
}

} // namespace signalfire
