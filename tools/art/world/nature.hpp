// The things of the sky, the forest and the caves, at any size and in any colours.
#pragma once

#include "tools/art/world/brush.hpp"

namespace signalfire::art {

/// A cratered moon. `letters`: four, from shadow to light.
Picture moon(int diameter, std::string_view letters);
/// A long, flat-bottomed cloud. `letters`: underside, body, top.
Picture cloud(int width, int height, std::string_view letters, int seed);
/// A conifer. `letters`: shadow, boughs, light.
Picture pine(int width, int height, std::string_view letters, int seed);
/// A stalagmite. `letters`: across it, from the left.
Picture spire(int width, int height, std::string_view letters, int seed);
/// A six-sided prism with a point. `letters`: shadow, face, light, glint.
void crystal(Picture& picture, Point root, Point tip, int radius, std::string_view letters);
/// Three crystals from one root, `size` tall and twice as wide.
Picture crystal_cluster(int size, std::string_view letters);

} // namespace signalfire::art
