// The mark that some editors put at the start of UTF-8 text.
#pragma once

#include <string_view>

namespace signalfire {

constexpr std::string_view without_byte_order_mark(std::string_view text) {
    constexpr std::string_view mark = "\xef\xbb\xbf";
    // Each line of a trace comes through here, and its first byte nearly always settles the matter.
    return text.starts_with(mark.front()) && text.starts_with(mark) ? text.substr(mark.size()) : text;
}

} // namespace signalfire
