#include "tools/art/noise.hpp"

#include <algorithm>
#include <cmath>
#include <complex>

namespace signalfire::art {

double chance(int x, int y, int seed) {
    std::uint32_t mixed = 0x9e3779b9U;
    for (const int part : {x, y, seed}) {
        mixed = (mixed ^ static_cast<std::uint32_t>(part)) * 0x85ebca6bU;
        mixed = (mixed ^ (mixed >> 15)) * 0xc2b2ae35U;
        mixed ^= mixed >> 13;
    }
    return mixed / 4294967296.0;
}

int wrap(int value, int period) {
    return (value % period + period) % period;
}

int pick(int low, int high, int index, int seed) {
    return low + static_cast<int>(chance(index, 0, seed) * (high - low + 1));
}

double swell(int x, int period, int knots, int seed) {
    const double place = static_cast<double>(wrap(x, period)) * knots / period;
    const auto knot = static_cast<int>(place);
    const double along = place - knot;
    return std::lerp(chance(knot, 1, seed), chance((knot + 1) % knots, 1, seed), along * along * (3 - 2 * along));
}

Shard shard_at(const Mosaic& mosaic, int x, int y) {
    struct Stone {
        std::complex<double> offset;
        double luck;
    };
    const double width = static_cast<double>(mosaic.size.x) / mosaic.stones.x;
    const double height = static_cast<double>(mosaic.size.y) / mosaic.stones.y;
    const double squash = width / height;
    std::vector<Stone> stones;
    each_pixel({static_cast<int>(x / width) - 2, static_cast<int>(y / height) - 2, 5, 5}, [&](int across, int down) {
        const auto roll = [&](int which) {
            return chance(wrap(across, mosaic.stones.x), wrap(down, mosaic.stones.y), mosaic.seed + which);
        };
        stones.push_back(
            {{(across + roll(0)) * width - x, (down + 0.1 + 0.8 * roll(1)) * width - y * squash}, roll(2)});
    });
    std::ranges::stable_sort(stones, {}, [](const Stone& each) { return std::norm(each.offset); });
    Shard shard{.edge = width, .luck = stones[0].luck};
    for (const Stone& other : std::span(stones).subspan(1, 6)) {
        const auto apart = other.offset - stones[0].offset;
        const double scale = std::hypot(apart.real(), apart.imag() * squash);
        const double edge = (std::norm(other.offset) - std::norm(stones[0].offset)) / (2 * scale);
        if (edge < shard.edge) {
            shard.edge = edge;
            shard.facing = -(0.5 * apart.real() + 0.86 * apart.imag() * squash) / scale;
        }
    }
    return shard;
}

} // namespace signalfire::art
