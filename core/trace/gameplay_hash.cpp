#include "core/trace/gameplay_hash.hpp"

#include <fmt/core.h>
#include <zlib.h>

#include <utility>

namespace signalfire {

void GameplayHash::add(std::int64_t tick, std::string_view event, std::string_view fields) {
    const std::string digits = std::to_string(tick);
    for (const std::string_view text : {std::string_view(digits), event, fields}) {
        crc_ = static_cast<std::uint32_t>(crc32_z(crc_, reinterpret_cast<const Bytef*>(text.data()), text.size()));
    }
}

std::string GameplayHash::take() {
    return fmt::format("{:08x}", std::exchange(crc_, 0));
}

} // namespace signalfire
