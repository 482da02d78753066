// Canvas: a frame as layers of textured quads. Modules fill it, and the platform shows it.
#pragma once

#include "core/draw/atlas.hpp"

#include <array>
#include <span>

namespace signalfire {

inline constexpr Box screen{0, 0, 640, 360};

/// Back to front. `sky`, and `hud` and all above it, are in the screen's pixels; the others are in the world's.
enum class Layer {
    sky,
    back_decoration,
    background,
    map,
    foreground,
    front_decoration,
    bullets,
    effects,
    hud,
    overlay,
    menu
};

inline constexpr std::size_t layer_count = static_cast<std::size_t>(Layer::menu) + 1;

/// How a sprite flashes, and so what the canvas makes of it for a player who has asked for reduced flashing.
enum class Flash {
    none,
    flicker, ///< Its frames differ in brightness. It holds the first.
    burst,   ///< It is large, bright and sudden. It is dimmed.
    spark    ///< It is small and tells the player nothing. It is left out.
};

struct Style {
    int frame = 0; ///< Wraps round.
    Facing facing = Facing::right;
    bool outline = false; ///< With reduced flashing, it lies faintly over the sprite and does not replace it.
    Color tint{};
    bool additive = false;
    float scale = 1;
    float degrees = 0; ///< Clockwise about the origin.
    Flash flash = Flash::none;
};

enum class Align { left, centre, right };

struct TextStyle {
    Color color{};
    Align align = Align::left;
    bool big = false;
    bool shadow = true;
    int scale = 1;
};

struct Quad {
    struct Corner {
        float x, y; ///< On the screen.
        float u, v; ///< In the image.
        friend bool operator==(const Corner&, const Corner&) = default;
    };
    std::array<Corner, 4> corners; ///< Clockwise from the top left.
    Color tint;
    bool additive = false;
    std::uint16_t image = 0; ///< Its place in Canvas::images(); 0 is the atlas.

    /// `source`, stretched over `target`.
    static Quad showing(const Box& source, const Box& target, Color tint = {});

    void shift(Point by) {
        for (Corner& corner : corners) {
            corner.x += static_cast<float>(by.x);
            corner.y += static_cast<float>(by.y);
        }
    }
    friend bool operator==(const Quad&, const Quad&) = default;
};

/// Within a layer, what is drawn later lies on top. Whatever is off the screen is left out.
class Canvas {
public:
    explicit Canvas(std::shared_ptr<const Atlas> atlas);

    /// Starts a frame that shows the world from `corner`.
    void begin(Point corner, bool reduced_flashing = false);

    /// For what blinks or flashes in a way that a Style cannot tell.
    bool reduced_flashing() const { return reduced_flashing_; }

    /// The part of the world that is on the screen.
    Box view() const { return screen.moved(corner_); }

    /// Puts the sprite's origin at `at`.
    void sprite(Layer layer, const Sprite& sprite, Point at, const Style& style = {});
    /// The same sprite for each of many things, several times faster. `place(thing)` returns a Point and a tint.
    /// They are drawn as given, whatever the style's `flash`.
    template <typename Things, typename Place>
    void scatter(Layer layer, const Sprite& sprite, const Style& style, const Things& things, Place place) {
        Quad shape = shaped(sprite, style);
        shape.shift(on_screen(layer, {}));
        const Box shown = places_that_show(shape);
        std::vector<Quad>& quads = layers_[static_cast<std::size_t>(layer)];
        std::size_t count = quads.size();
        quads.resize(count + std::size(things), shape);
        for (const auto& thing : things) {
            if (const auto [at, tint] = place(thing); shown.contains(at)) {
                quads[count].shift(at);
                quads[count++].tint = tint;
            }
        }
        quads.resize(count);
    }
    void fill(Layer layer, const Box& box, Color color);
    /// A line one pixel wide, just inside the box.
    void frame(Layer layer, const Box& box, Color color);
    /// The framed backing of a menu or a message.
    void panel(Layer layer, const Box& box, Color tint = {});
    /// A quad from an image that is not in the atlas, such as a level's own tileset.
    void image(Layer layer, const std::shared_ptr<const Image>& image, Quad quad);

    /// One line, with its top at `at`. What is not printable ASCII shows as '?'.
    void text(Layer layer, std::string_view text, Point at, const TextStyle& style = {});
    Size measure(std::string_view text, const TextStyle& style = {}) const;

    const Atlas& atlas() const { return *atlas_; }
    std::span<const Quad> quads(Layer layer) const { return layers_[static_cast<std::size_t>(layer)]; }
    std::span<const std::shared_ptr<const Image>> images() const { return images_; }

private:
    static Quad shaped(const Sprite& sprite, const Style& style);
    static Box places_that_show(const Quad& shape);
    Point on_screen(Layer layer, Point at) const;
    void add(Layer layer, const Quad& quad);
    void stamp(Layer layer, const Sprite& sprite, Point at, const Style& style);
    void stamp_calmly(Layer layer, const Sprite& sprite, Point at, Style style);
    void glyphs(Layer layer, std::string_view text, Point at, const TextStyle& style);

    std::shared_ptr<const Atlas> atlas_;
    const Sprite* pixel_;
    const Sprite* panel_;
    std::array<const Sprite*, 2> fonts_;
    Point corner_;
    bool reduced_flashing_ = false;
    std::array<std::vector<Quad>, layer_count> layers_;
    std::vector<std::shared_ptr<const Image>> images_;
};

} // namespace signalfire
