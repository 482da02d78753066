// Pieces of the messages that users read on a terminal.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace signalfire {

/// "; did you mean 'drum'?" with the one of `known` that is nearest in spelling, or nothing if `known` is empty.
std::string did_you_mean(std::string_view typed, std::span<const std::string> known);

/// `text` with its control characters spelled out, so that it cannot steer a terminal.
std::string printable(std::string_view text);

/// Writes one printable line to standard error.
void tell_user(std::string_view message);

} // namespace signalfire
