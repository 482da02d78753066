// The members of a Tuning struct. Each is written in pixels and seconds, checked against its range, and held in
// pixels and ticks: `Speed<0, 600> run_speed` reads 120 and is a Fixed of 2.
#pragma once

#include "core/config/tuning.hpp"
#include "core/draw/color.hpp"
#include "core/world/fixed.hpp"
#include "core/world/time.hpp"

namespace signalfire {

/// A whole number: of things, of pixels, of points.
template <int Lowest, int Highest>
struct Count {
    int value = Lowest;

    constexpr operator int() const { return value; }
    static Count read(TuningReader& reader, std::string_view key) {
        return {static_cast<int>(reader.number(key, {.lowest = Lowest, .highest = Highest, .whole = true}))};
    }
};

template <auto Lowest, auto Highest>
struct Factor : Fixed {
    static Factor read(TuningReader& reader, std::string_view key) {
        return {nearest(reader.number(key, {Lowest, Highest}))};
    }
};

template <auto Lowest, auto Highest>
struct Speed : Fixed {
    static Speed read(TuningReader& reader, std::string_view key) {
        return {nearest(reader.number(key, {Lowest, Highest, "px/s"}) / ticks_per_second)};
    }
};

template <auto Lowest, auto Highest>
struct Acceleration : Fixed {
    static Acceleration read(TuningReader& reader, std::string_view key) {
        return {nearest(reader.number(key, {Lowest, Highest, "px/s²"}) / (ticks_per_second * ticks_per_second))};
    }
};

constexpr Ticks nearest_ticks(double seconds) {
    return {Fixed::nearest(seconds * ticks_per_second).round()};
}

/// Rounded to whole ticks. A lowest of 0.01 makes sure of at least one.
template <auto Lowest, auto Highest>
struct Seconds : Ticks {
    static Seconds read(TuningReader& reader, std::string_view key) {
        return {nearest_ticks(reader.number(key, {Lowest, Highest, "seconds"}))};
    }
};

/// "#rrggbb".
struct Paint : Color {
    static Paint read(TuningReader& reader, std::string_view key);
};

/// The keys `life`, `safe_time` and `value`, in the table of the struct that holds this. Each has a default in
/// config/core.toml.
struct Vitals {
    int life = 1;
    Ticks safe_time{};
    int value = 0;

    static Vitals read(TuningReader& reader, std::string_view /*key*/) {
        return {static_cast<int>(reader.number("life", {.lowest = 1, .highest = 9999, .whole = true}, "life")),
                nearest_ticks(reader.number("safe_time", {0, 60, "seconds"}, "safe_time")),
                static_cast<int>(reader.number("value", {.lowest = 0, .highest = 100'000, .whole = true}, "value"))};
    }
};

} // namespace signalfire
