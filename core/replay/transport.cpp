#include "core/replay/transport.hpp"

namespace signalfire {
namespace {

constexpr double slowest = 0.25;
constexpr double fastest = 16;
constexpr int skip_ticks = 5 * ticks_per_second;
/// A jump to a death lands this long before it, to show how it came about.
constexpr int run_up_ticks = 3 * ticks_per_second;
constexpr float first_repeat_seconds = 0.35F;
constexpr float repeat_seconds = 0.07F;

bool is_one_of(Name key, std::initializer_list<Name> keys) {
    return std::ranges::count(keys, key) > 0;
}

} // namespace

std::optional<std::int64_t> Transport::steer(const Frame& frame, std::optional<Point> pointer, std::int64_t now) {
    seconds_open_ += frame.seconds;
    std::int64_t wanted = now;
    until_repeat_ -= frame.seconds;
    for (const auto& [key, down] : frame.keys) {
        if (down) {
            wanted = obey(key, wanted);
            held_ = is_one_of(key, {"left", "right", ",", ".", "b", "n"}) ? key : Name{};
            until_repeat_ = first_repeat_seconds;
        } else if (key == held_) {
            held_ = {};
        }
    }
    if (!held_.empty() && until_repeat_ <= 0) {
        wanted = obey(held_, wanted);
        until_repeat_ = repeat_seconds;
    }

    scrubbing_ = pointer && (scrubbing_ || timeline_bar.grown(10).contains(*pointer));
    if (scrubbing_) {
        wanted = landmarks_.length * (pointer->x - timeline_bar.x) / (timeline_bar.width - 1);
    }
    wanted = std::clamp<std::int64_t>(wanted, 1, landmarks_.length);
    return wanted == now ? std::nullopt : std::optional(wanted);
}

std::int64_t Transport::obey(Name key, std::int64_t now) {
    if (is_one_of(key, {"space", "p"})) {
        const bool again = now == landmarks_.length;
        paused_ = !paused_ && !again;
        return again ? 1 : now;
    }
    if (is_one_of(key, {",", ".", "b", "n"})) {
        paused_ = true;
        return now + (is_one_of(key, {".", "n"}) ? 1 : -1);
    }
    if (is_one_of(key, {"left", "right"})) {
        return now + (key == "right" ? skip_ticks : -skip_ticks);
    }
    if (is_one_of(key, {"page up", "page down"})) {
        return landmark_from(now, key == "page down");
    }
    if (is_one_of(key, {"home", "end"})) {
        return key == "home" ? 1 : landmarks_.length;
    }
    if (const std::string_view digit = key.view(); digit.size() == 1 && digit[0] >= '0' && digit[0] <= '9') {
        return landmarks_.length * (digit[0] - '0') / 10;
    }
    if (is_one_of(key, {"up", "down"})) {
        speed_ = std::clamp(key == "up" ? speed_ * 2 : speed_ / 2, slowest, fastest);
    }
    quit_ = quit_ || is_one_of(key, {"escape", "q"});
    return now;
}

std::int64_t Transport::landmark_from(std::int64_t now, bool forward) const {
    std::vector<std::int64_t> stops = landmarks_.deaths;
    if (landmarks_.parting) {
        stops.push_back(*landmarks_.parting);
    }
    // Going back passes over a stop that has only just been left, or a second press could never get beyond it.
    const std::int64_t from = forward ? now : now - ticks_per_second;
    std::optional<std::int64_t> nearest;
    for (const std::int64_t landmark : stops) {
        const std::int64_t stop = landmark - run_up_ticks;
        if ((forward ? stop > from : stop < from) && (!nearest || std::abs(stop - from) < std::abs(*nearest - from))) {
            nearest = stop;
        }
    }
    return nearest.value_or(now);
}

} // namespace signalfire
