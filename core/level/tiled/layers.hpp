// A map's layers as one list from back to front, each with what it inherits from the groups around it.
#pragma once

#include "core/draw/color.hpp"
#include "core/level/offset.hpp"
#include "core/level/tiled/document.hpp"

namespace signalfire::tiled {

struct Layer {
    Element element;
    Offset offset{};
    Offset parallax{1, 1};
    Color tint{};
    double opacity = 1;
    bool visible = true;

    /// The tile that this layer paints, or Tile::empty if it is not terrain.
    Tile terrain() const;
};

std::vector<Layer> layers_of(const Element& map);

/// From "#RRGGBB" or "#AARRGGBB", with or without the '#'. White if the attribute is missing.
Color color_of(const Element& element, const char* attribute);

} // namespace signalfire::tiled
