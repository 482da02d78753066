#include "core/level/limits.hpp"

#include "core/text/error.hpp"

#include <fmt/core.h>

#include <cstdlib>

namespace signalfire {

void Allowance::spend(std::size_t amount, std::string_view where) {
    if (amount > limit_ - spent_) {
        throw InputError(where, fmt::format("a level may have at most {} {}", limit_, what_));
    }
    spent_ += amount;
}

void ObjectAllowance::spend(const Placement& object, std::string_view where) {
    count.spend(1, where);
    bytes.spend(object.kind.size() + object.name.size() + object.path.size() * sizeof(Point), where);
    bytes.spend(weight(object.properties), where);
}

std::size_t weight(const Properties& properties) {
    constexpr std::size_t overhead = 8;
    std::size_t bytes = 0;
    for (const auto& [key, value] : properties) {
        bytes += overhead + key.size() + value.size();
    }
    return bytes;
}

void check_map_size(std::int64_t columns, std::int64_t rows, std::string_view where) {
    const bool sides_fit = std::min(columns, rows) >= 1 && std::max(columns, rows) <= level_limits::side;
    if (!sides_fit || columns * rows > level_limits::cells) {
        throw InputError(where, fmt::format("{} x {} cells is outside the limit of 1 to {} a side and {} in all",
                                            columns, rows, level_limits::side, level_limits::cells));
    }
}

void check_reach(const Placement& object, std::string_view where) {
    const auto check = [&](Point point) {
        if (std::max(std::abs(point.x), std::abs(point.y)) > level_limits::coordinate) {
            throw InputError(where, fmt::format("'{}' lies beyond the limit of {} pixels from the map's corner",
                                                object.kind, level_limits::coordinate));
        }
    };
    check(object.feet);
    check(object.area.corner());
    check({object.area.right(), object.area.bottom()});
    std::ranges::for_each(object.path, check);
}

Point player_start(const std::vector<Placement>& objects, std::string_view where) {
    const auto player = std::ranges::find(objects, "player", &Placement::kind);
    if (player == objects.end()) {
        throw InputError(where, "the map has no player: add an object whose type (or class) is 'player'");
    }
    return player->feet;
}

} // namespace signalfire
