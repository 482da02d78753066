// What level designers paint with. Decorations have no black outline and no bright top, unlike all that can be touched.
#pragma once

#include "tools/art/world/brush.hpp"
#include "tools/art/world/tileset.hpp"

namespace signalfire::art {

Decorations outpost_decorations();
Decorations refinery_decorations();
Decorations mine_decorations();

// Parts that several themes share. Unless said otherwise, `letters` are shadow, face and light.

/// A clear picture, measured in tiles.
Picture blank(int columns, int rows);
/// The picture at the bottom centre of a blank.
Picture standing(const Picture& picture, int columns, int rows);
/// The picture at the top centre of a blank.
Picture hanging(const Picture& picture, int columns, int rows);

Picture masonry(Point block, std::string_view letters);
Picture boarding(std::string_view letters);
Picture cave_wall(std::string_view letters);
Picture crate(int size, std::string_view letters);
Picture crate_stack(std::string_view letters);
/// One tile of a post; `letters` go across it.
Picture upright(std::string_view letters);
Picture scaffold(std::string_view letters);
Picture wire_fence(std::string_view letters);
Picture lamp_post();
Picture hanging_lamp();
/// A translucent pool of light, in rings.
void halo(Picture& picture, Point centre, int radius, Colour colour);

/// Adds the signs, the chains, the lamps and the crates that every theme has.
void add_fittings(Decorations& decorations);

} // namespace signalfire::art
