// Preparing a frame's quads for the renderer. A GPU hardly minds how this is done. Mesa's software renderer has a path
// that is nearly twice as fast, and takes it only for untinted upright rectangles that it need neither clip nor split.
#pragma once

#include "core/draw/canvas.hpp"

namespace signalfire {

/// Consecutive quads for one draw call.
struct Batch {
    /// Mesa splits a call of over 4,096 vertices in the middle of a quad.
    static constexpr std::size_t most_quads = 600;

    std::span<const Quad> quads;
    std::uint16_t image = 0;
    bool plain = false; ///< None is tinted or additive.
};

/// Replaces `batches` with all of `quads`, in order.
void make_batches(std::span<const Quad> quads, std::vector<Batch>& batches);

/// The part of an upright quad that is on the screen. A turned one stays whole.
Quad cut_to_screen(Quad quad);

} // namespace signalfire
