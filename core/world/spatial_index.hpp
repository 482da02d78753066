// SpatialIndex: finds the things in an area. It is filled afresh each tick, at a cost by things and not by map area.
#pragma once

#include "core/world/geometry.hpp"

#include <bit>
#include <span>
#include <vector>

namespace signalfire {

/// A Thing has a `box`. Add them all, call build(), then ask.
template <typename Thing>
class SpatialIndex {
public:
    void clear() {
        things_.clear();
        checks_ = 0;
    }

    void add(const Thing& thing) { things_.push_back(thing); }

    void build() {
        buckets_.assign(std::bit_ceil(2 * things_.size() + 1), end_of_chain);
        links_.clear();
        for (std::uint32_t thing = 0; thing < things_.size(); ++thing) {
            for_each_square(things_[thing].box, [&](Point square) {
                std::uint32_t& head = buckets_[bucket(square)];
                links_.push_back({things_[thing].box, square, thing, head});
                head = static_cast<std::uint32_t>(links_.size() - 1);
            });
        }
    }

    /// In the order in which they were added.
    std::span<const Thing> all() const { return things_; }

    /// Calls `visit(const Thing&)` once for each thing that overlaps `area`, in an order that depends only on the
    /// things.
    template <typename Visit>
    void each_in(const Box& area, Visit visit) const {
        for_each_square(area, [&](Point square) {
            for (std::uint32_t at = buckets_[bucket(square)]; at != end_of_chain; at = links_[at].next) {
                const Link& link = links_[at];
                ++checks_;
                // A thing is in several squares. Only the one with the corner of the overlap reports it.
                if (link.box.overlaps(area) && link.square == square &&
                    square_at({std::max(area.x, link.box.x), std::max(area.y, link.box.y)}) == square) {
                    visit(things_[link.thing]);
                }
            }
        });
    }

    /// How many boxes have been tested since clear().
    int checks() const { return checks_; }

private:
    static constexpr std::uint32_t end_of_chain = UINT32_MAX;

    struct Link {
        Box box;
        Point square;
        std::uint32_t thing;
        std::uint32_t next;
    };

    static Point square_at(Point pixel) { return {pixel.x >> 6, pixel.y >> 6}; }

    template <typename Visit>
    static void for_each_square(const Box& area, Visit visit) {
        const Point first = square_at(area.corner());
        const Point last = square_at({area.right() - 1, area.bottom() - 1});
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                visit(Point{x, y});
            }
        }
    }

    std::size_t bucket(Point square) const {
        return (static_cast<std::size_t>(square.x) + static_cast<std::size_t>(square.y) * 2654435761U) &
               (buckets_.size() - 1);
    }

    std::vector<Thing> things_;
    std::vector<std::uint32_t> buckets_{end_of_chain};
    std::vector<Link> links_;
    mutable int checks_ = 0;
};

} // namespace signalfire
