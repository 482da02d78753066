// How large a level may be. Levels and the traces that carry them are untrusted, so every reader goes by these.
#pragma once

#include "core/level/level.hpp"
#include "core/text/files.hpp"

#include <cstdint>

namespace signalfire::level_limits {

inline constexpr int side = 4096; ///< In cells.
inline constexpr int cells = 2048 * 2048;
inline constexpr int coordinate = 100'000; ///< In pixels, either side of 0. Sums of a few stay in Fixed's range.
inline constexpr std::size_t objects = 20'000;
inline constexpr std::size_t object_bytes = 4 * megabyte; ///< Names, properties and paths, as weight() counts them.
inline constexpr std::size_t file_bytes = 64 * megabyte;  ///< A map with its tilesets and templates.
inline constexpr std::size_t markup = 1'500'000;          ///< The elements and attributes in those files.
inline constexpr int attributes = 100;                    ///< Of one element, which is searched for each.
inline constexpr std::size_t files = 1000;
inline constexpr std::size_t layers = 1000;
inline constexpr std::size_t layer_cells = 32 * megabyte; ///< In all layers. Bounds what is decompressed.
inline constexpr std::size_t image_pixels = 32 * megabyte;
inline constexpr std::size_t stamp_frames = 200'000;
inline constexpr int nesting = 32; ///< Of groups, and of properties.

} // namespace signalfire::level_limits

namespace signalfire {

/// What is left of a limit that many parts of a level share.
class Allowance {
public:
    /// `what` completes "a level may have at most 1000 ...".
    Allowance(std::size_t limit, std::string_view what) : limit_(limit), what_(what) {}

    /// Throws InputError, naming `where`, once the limit is passed.
    void spend(std::size_t amount, std::string_view where);

private:
    std::size_t limit_;
    std::string_view what_;
    std::size_t spent_ = 0;
};

/// The limits on a level's objects.
struct ObjectAllowance {
    Allowance count{level_limits::objects, "objects"};
    Allowance bytes{level_limits::object_bytes, "bytes of names, properties and paths"};

    void spend(const Placement& object, std::string_view where);
};

/// About how many bytes the properties take.
std::size_t weight(const Properties& properties);

/// Throws InputError, naming `where`, unless a map may have this size.
void check_map_size(std::int64_t columns, std::int64_t rows, std::string_view where);

/// Throws InputError, naming `where`, if any part of the object is too far from the map's corner.
void check_reach(const Placement& object, std::string_view where);

/// The feet of the first `player`. Throws InputError, naming `where`, if there is none.
Point player_start(const std::vector<Placement>& objects, std::string_view where);

} // namespace signalfire
