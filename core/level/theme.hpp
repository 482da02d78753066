// Themes: the sets of sprites that a level's terrain and scenery are drawn with.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace signalfire {

/// Each is also how the names of its sprites begin.
inline constexpr std::array<std::string_view, 3> themes{"outpost", "refinery", "mine"};

/// A place in `themes`. An unknown name gets the first.
constexpr std::size_t theme_index(std::string_view name) {
    return static_cast<std::size_t>(std::ranges::find(themes, name) - themes.begin()) % themes.size();
}

} // namespace signalfire
