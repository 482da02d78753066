// Drawing that all bosses share: their parts, their tells and their death.
#pragma once

#include "modules/bosses/boss.hpp"

namespace signalfire::bosses {

/// Draws the pieces of one boss in one frame.
struct Painter {
    const Boss& boss;
    const Draw& draw;
    Layer layer = Layer::foreground;

    /// Where a part is in this frame.
    Point place(std::size_t part) const;
    /// How far the tell of this weapon has come, from 0 to 1. It is 0 at any other time.
    float tell(Name weapon) const;

    /// An animated piece, dark while the boss is not in the fight. The style's facing is the sprite's own.
    void piece(const Sprite& sprite, Point at, Style style = {}) const;
    /// A part that can be hurt, unless it is destroyed. In its safe time it wears its outline over its sprite.
    void part(std::size_t index, const Sprite& sprite, Point at, const Style& style = {}) const;
    /// The core, behind its cover in the first phase.
    void heart(const Sprite& bare, const Sprite& cover, Style style = {}) const;
};

/// What is drawn over any boss.
class Signs {
public:
    explicit Signs(const Module& m);
    void draw(const Boss& boss, const Draw& draw) const;

private:
    void draw_warning(const Boss& boss, const Warning& warning, const Draw& draw) const;
    void draw_charge(const Painter& painter) const;
    void draw_fires(const Painter& painter) const;
    void draw_death(const Painter& painter) const;

    const Sprite& mark_;
    const Sprite& chevron_;
    const Sprite& rubble_;
    const Sprite& fire_;
    const Sprite& glow_;
    const Sprite& blast_;
    const Sprite& ray_;
    const Sprite& shield_;
};

} // namespace signalfire::bosses
