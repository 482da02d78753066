// Breaking text into lines that fit.
#pragma once

#include "core/draw/canvas.hpp"

namespace signalfire {

/// Lines of the small font, at most `width` pixels wide. They end at a space, unless one word is too wide by itself.
inline std::vector<std::string_view> lines_within(int width, std::string_view text, const Canvas& canvas) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        std::size_t fits = 1;
        while (fits < text.size() && canvas.measure(text.substr(0, fits + 1)).width <= width) {
            ++fits;
        }
        const std::size_t space = fits < text.size() ? text.rfind(' ', fits) : std::string_view::npos;
        lines.push_back(text.substr(0, std::min(space, fits)));
        text.remove_prefix(space == std::string_view::npos ? fits : space + 1);
    }
    return lines;
}

} // namespace signalfire
