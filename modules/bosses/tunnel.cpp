#include "modules/bosses/tunnel.hpp"

namespace signalfire::bosses {
namespace {

/// Whole degrees would make a wide bend jerk.
Vec2 fine_direction(Fixed degrees) {
    const Vec2 before = direction({degrees.floor()});
    return before + (direction({degrees.floor() + 1}) - before) * (degrees - degrees.floor());
}

} // namespace

Fixed Tunnel::end_of_bend() const {
    constexpr Fixed pi = Fixed::ratio(355, 113);
    return lead + pi * radius * Fixed::ratio(std::abs(bend.value), 180);
}

Fixed Tunnel::heading_at(Fixed distance) const {
    const Fixed length = end_of_bend() - lead;
    return heading.value + (length > 0 ? min(max(distance - lead, 0), length) / length * bend.value : 0);
}

Point Tunnel::at(Fixed distance) const {
    const int inward = 90 * sign(bend.value);
    const Vec2 before = direction(heading) * min(distance, lead);
    const Vec2 round = (direction({heading.value + inward}) - fine_direction(heading_at(distance) + inward)) * radius;
    const Vec2 after = direction({heading.value + bend.value}) * max(distance - end_of_bend(), 0);
    return mouth + (before + round + after).round();
}

} // namespace signalfire::bosses
