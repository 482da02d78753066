// The parts of the `bosses` sheet. The walker and the furnace are drawn facing left, as they mostly stand.
#pragma once

#include "tools/art/actors/metal.hpp"

namespace signalfire::art {

void add_siege_walker(Sheet& sheet, const Parts& part);
void add_furnace(Sheet& sheet, const Parts& part);
void add_borer(Sheet& sheet, const Parts& part);

inline constexpr int flame_frames = 6;

/// Tongues of fire that stand on the origin, their tips blown `lean` pixels to the right. `colours` go from cool to
/// hot.
Part flame(int frame, int height, double lean, std::string_view colours);

/// A boss's weak point: a pulsing lamp in a socket, centred on the origin.
std::vector<Part> core_frames(int radius);

} // namespace signalfire::art
