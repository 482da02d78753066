// GameplayHash: what a Checksum holds. It is a CRC-32 of each gameplay event's tick, name and fields.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace signalfire {

class GameplayHash {
public:
    /// `fields` is what LineWriter::append returns.
    void add(std::int64_t tick, std::string_view event, std::string_view fields);

    /// Eight hexadecimal digits. The hash then starts afresh.
    std::string take();

private:
    std::uint32_t crc_ = 0;
};

} // namespace signalfire
