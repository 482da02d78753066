// Text from a trace, made safe to put in a page.
#pragma once

#include "core/text/messages.hpp"

namespace signalfire::analysis {

/// For an element's content, or an attribute in double quotes.
inline std::string html(std::string_view text) {
    std::string safe;
    for (const char letter : printable(text)) {
        if (std::string_view("<>&\"'").find(letter) == std::string_view::npos) {
            safe += letter;
        } else {
            safe += "&#" + std::to_string(static_cast<int>(letter)) + ";";
        }
    }
    return safe;
}

} // namespace signalfire::analysis
