#include "core/draw/batches.hpp"

#include <cmath>

namespace signalfire {
namespace {

/// Fewer pixels than this do not repay a draw call of their own.
constexpr float least_plain_area = 4096;

bool is_plain(const Quad& quad) {
    return quad.tint == Color{} && !quad.additive;
}

float area_of(std::span<const Quad> quads) {
    float area = 0;
    for (const Quad& quad : quads) {
        area += std::abs((quad.corners[2].x - quad.corners[0].x) * (quad.corners[2].y - quad.corners[0].y));
    }
    return area;
}

std::span<const Quad> leading_run(std::span<const Quad> quads) {
    const auto differs = [&first = quads.front()](const Quad& quad) {
        return quad.image != first.image || is_plain(quad) != is_plain(first);
    };
    const auto fitting = quads.first(std::min(quads.size(), Batch::most_quads));
    return {fitting.begin(), std::ranges::find_if(fitting, differs)};
}

} // namespace

void make_batches(std::span<const Quad> quads, std::vector<Batch>& batches) {
    batches.clear();
    while (!quads.empty()) {
        const auto run = leading_run(quads);
        quads = quads.subspan(run.size());
        const Batch next{run, run.front().image, is_plain(run.front()) && area_of(run) >= least_plain_area};
        if (batches.empty() || batches.back().image != next.image || batches.back().plain != next.plain ||
            batches.back().quads.size() + run.size() > Batch::most_quads) {
            batches.push_back(next);
        } else {
            batches.back().quads = {batches.back().quads.data(), batches.back().quads.size() + run.size()};
        }
    }
}

Quad cut_to_screen(Quad quad) {
    const auto [origin, across, far, down] = quad.corners;
    if (origin.y != across.y || origin.x != down.x || origin.x == far.x || origin.y == far.y) {
        return quad;
    }
    for (Quad::Corner& corner : quad.corners) {
        const float x = std::clamp<float>(corner.x, 0, screen.width);
        const float y = std::clamp<float>(corner.y, 0, screen.height);
        if (x != corner.x || y != corner.y) {
            const float share_across = (x - corner.x) / (far.x - origin.x);
            const float share_down = (y - corner.y) / (far.y - origin.y);
            corner = {x, y, corner.u + share_across * (across.u - origin.u) + share_down * (down.u - origin.u),
                      corner.v + share_across * (across.v - origin.v) + share_down * (down.v - origin.v)};
        }
    }
    return quad;
}

} // namespace signalfire
