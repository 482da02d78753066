#include "core/text/json.hpp"

#include <boost/nowide/utf/convert.hpp>
#include <fmt/core.h>

#include <algorithm>

namespace signalfire {
namespace {

void append_escaped(std::string& json, std::string_view text) {
    for (const char letter : boost::nowide::utf::convert_string<char>(text.data(), text.data() + text.size())) {
        if (letter == '"' || letter == '\\') {
            json += {'\\', letter};
        } else if (static_cast<unsigned char>(letter) < ' ') {
            json += fmt::format("\\u{:04x}", static_cast<int>(letter));
        } else {
            json += letter;
        }
    }
}

} // namespace

void append_quoted(std::string& json, std::string_view text) {
    json += '"';
    if (std::ranges::all_of(text, stands_for_itself)) {
        json += text;
    } else {
        append_escaped(json, text);
    }
    json += '"';
}

std::string json_quoted(std::string_view text) {
    std::string json;
    append_quoted(json, text);
    return json;
}

void append_key(std::string& json, std::string_view key) {
    append_separator(json);
    append_quoted(json, key);
    json += ':';
}

} // namespace signalfire
