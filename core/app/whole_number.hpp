// How both programs read a whole number on their command lines.
#pragma once

#include <CLI/CLI.hpp>

#include <charconv>

namespace signalfire {

/// Accepts decimal digits only. By itself CLI11 would read 010 as 8, and -1 as a very large seed.
inline CLI::Validator whole_number(std::int64_t lowest, std::int64_t highest) {
    const auto normalise = [=](std::string& text) -> std::string {
        std::int64_t value = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (error != std::errc{} || *end != '\0' || value < lowest || value > highest) {
            return "must be a whole number from " + std::to_string(lowest) + " to " + std::to_string(highest);
        }
        text = std::to_string(value);
        return "";
    };
    return {normalise, ""};
}

} // namespace signalfire
