// Writing JSON text. simdjson does the reading.
#pragma once

#include <string>
#include <string_view>

namespace signalfire {

/// Whether a byte goes into a JSON string unchanged, whatever is around it.
constexpr bool stands_for_itself(char letter) {
    const auto code = static_cast<unsigned char>(letter);
    return code >= ' ' && code < 0x80 && letter != '"' && letter != '\\';
}

/// Appends `text` as a JSON string, quotes included. Bytes that are not UTF-8 become U+FFFD.
void append_quoted(std::string& json, std::string_view text);

std::string json_quoted(std::string_view text);

/// Appends a comma, unless the next item is the first of its array or object.
inline void append_separator(std::string& json) {
    if (!json.ends_with('{') && !json.ends_with('[')) {
        json += ',';
    }
}

/// Appends `"key":`, after a comma if one is due.
void append_key(std::string& json, std::string_view key);

} // namespace signalfire
