#include "core/text/messages.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <numeric>
#include <vector>

namespace signalfire {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == b[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string did_you_mean(std::string_view typed, std::span<const std::string> known) {
    constexpr std::size_t longest_compared = 100;
    const auto nearest = std::ranges::min_element(
        known, {}, [&](const std::string& word) { return edit_distance(typed.substr(0, longest_compared), word); });
    return nearest == known.end() ? "" : "; did you mean '" + *nearest + "'?";
}

std::string printable(std::string_view text) {
    std::string shown;
    for (std::size_t i = 0; i < text.size(); ++i) {
        auto code = static_cast<unsigned char>(text[i]);
        // U+0080 to U+009F steer terminals too.
        const bool c1_control = code == 0xc2 && i + 1 < text.size() && (text[i + 1] & 0xe0) == 0x80;
        if (c1_control) {
            code = static_cast<unsigned char>(text[++i]);
        }
        if (c1_control || code < 0x20 || code == 0x7f) {
            shown += fmt::format("\\x{:02x}", code);
        } else {
            shown += text[i];
        }
    }
    return shown;
}

void tell_user(std::string_view message) {
    std::fputs(("signalfire: " + printable(message) + "\n").c_str(), stderr);
}

} // namespace signalfire
