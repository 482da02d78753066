// Cuts a material into edge-aware tiles. Each tile is centred on a corner where four cells meet: see docs/art.md.
#pragma once

#include "tools/art/sheet.hpp"
#include "tools/art/world/brush.hpp"

namespace signalfire::art {

/// A material's texture repeats after this many pixels.
inline constexpr Point pattern{6 * tile, 4 * tile};

struct Texel {
    int shade = 0;     ///< An index into the material's letters.
    double relief = 0; ///< 0 in a joint, up to 1 where the surface stands out and so stays lit deeper down.
};

/// A pixel near the surface. Distances are to the air, from 0, and stop at `far`: a tile sees no further.
struct Surface {
    static constexpr int far = tile / 2;

    Point at; ///< In the texture.
    int top = far;
    int bottom = far;
    int left = far;
    int right = far;
};

struct Material {
    std::string_view letters; ///< From the dark of the interior to the brightest edge.
    Texel (*texture)(int x, int y);
    /// What covers the texture near the surface, or clear.
    Colour (*crust)(const Surface&);
    /// What grows `height` pixels above the top, from 1, or clear.
    Colour (*growth)(int x, int height);
    /// Takes the place of `crust` indoors, where nothing grows.
    Colour (*floor)(const Surface&);
    bool rough = true; ///< Joints bite into the sides.
};

/// NAME_1 to NAME_15: the tiles between the material and the air.
Sheet edge_tiles(const std::string& name, const Material& material);
/// The same in front of a back wall, which they cast a shadow on. They leave no gap in their filled cells.
Sheet indoor_tiles(const std::string& name, const Material& material);
/// NAME_1 to NAME_15: the tiles between the outer cells and the dark interior.
Sheet core_tiles(const std::string& name, const Material& material);

} // namespace signalfire::art
