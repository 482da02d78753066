// A number with its noun: "1 death", "3 deaths".
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace signalfire {

inline std::string counted(std::int64_t count, std::string_view noun) {
    return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

} // namespace signalfire
