// Level: a map as the game sees it, whatever file it came from. It never changes once it is loaded.
#pragma once

#include "core/world/tiles.hpp"

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace signalfire {

struct Decoration;

/// Custom properties, as text.
using Properties = std::map<std::string, std::string, std::less<>>;

inline std::string_view property(const Properties& properties, std::string_view key, std::string_view otherwise = {}) {
    const auto found = properties.find(key);
    return found == properties.end() ? otherwise : std::string_view(found->second);
}

/// An object on the map, in the game's pixels.
struct Placement {
    std::string kind;
    std::string name{};
    Point feet{};
    Box area{};                ///< Of no size for a point.
    std::vector<Point> path{}; ///< The corners of a polyline, in the map's coordinates.
    Properties properties{};

    friend bool operator==(const Placement&, const Placement&) = default;
};

struct Level {
    std::string name;
    std::string theme = "outpost";
    Properties properties{};
    TileGrid tiles{};
    Point start{};                                  ///< Where the player's feet go.
    std::vector<Placement> objects{};               ///< In the map's order, the player among them.
    std::shared_ptr<const Decoration> decoration{}; ///< Null if there is none. Gameplay never looks at it.
};

} // namespace signalfire
